import { receiveDrop } from "../../actions/character/receive.ts";
import { type Field, isField } from "../../foundry/dom.ts";
import { attempt } from "../../foundry/notify.ts";
import { currentRuleset } from "../../world/ruleset.ts";
import { SYSTEM_ID, template } from "../../foundry/system.ts";
import { PatchedActorSheet } from "../base/patched.ts";
import { typeMaximum, typeVitality } from "../../actions/vitality.ts";
import { FIGURE_ACTIONS } from "./figure-actions.ts";
import { figureView } from "./figure-view.ts";
import { proseView, saveBeforeClosing } from "./prose-view.ts";
import { changedOnly, commitToDocument, saveTags } from "../base/commit.ts";
import { setImmunity } from "./figure-defenses.ts";
import { EFFECT_ACTIONS } from "./figure-effects.ts";
import { dragShortcut } from "./shortcuts.ts";
import { POWER_ACTIONS } from "./figure-powers.ts";

type Sheet = PatchedActorSheet;

/** What the sheets of characters and monsters share. */
export class FigureSheet extends PatchedActorSheet {
  static override DEFAULT_OPTIONS: typeof PatchedActorSheet.DEFAULT_OPTIONS = {
    classes: [SYSTEM_ID, "shields-sheet"],
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: { ...FIGURE_ACTIONS, ...POWER_ACTIONS, ...EFFECT_ACTIONS },
  };

  /** The view that its templates add to the shared one. */
  protected view(): object {
    return {};
  }

  /** Someone with limited sight of an actor gets its name and picture alone. */
  protected override _configureRenderParts(options: Parameters<Sheet["_configureRenderParts"]>[0]) {
    return this.document.limited
      ? { limited: { template: template("sheets/limited") } }
      : super._configureRenderParts(options);
  }

  protected override async _prepareContext(options: Parameters<Sheet["_prepareContext"]>[0]) {
    const actor = this.document;
    return {
      ...(await super._prepareContext(options)),
      name: actor.name,
      img: actor.img,
      prose: await proseView(actor, "notes", this.isEditable),
      ...(actor.stats && figureView(actor, actor.stats, currentRuleset())),
      ...this.view(),
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("dragstart", (event) => dragShortcut(event, this.document), true);
  }

  protected override async _onRender(...args: Parameters<Sheet["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    // Foundry disables every button of a sheet that cannot be edited, but its reader may still look around.
    for (const button of this.element.querySelectorAll<HTMLButtonElement>("nav.tabs button, [data-for-readers]"))
      button.disabled = false;
    // Nor does it remove the parts that a change of ownership has made out of place.
    for (const part of this.element.querySelectorAll<HTMLElement>("[data-application-part]")) {
      part.style.display = (part.dataset.applicationPart === "limited") === this.document.limited ? "" : "none";
    }
  }

  protected override async _preClose(...args: Parameters<Sheet["_preClose"]>): Promise<void> {
    await super._preClose(...args);
    await saveBeforeClosing(this);
  }

  protected override _onChangeForm(...[config, event]: Parameters<Sheet["_onChangeForm"]>): void {
    const { target } = event;
    if (!isField(target) || !target.name) return super._onChangeForm(config, event);
    commitToDocument(this, target, () => this.saveField(target, () => this._onSubmitForm(config, event)));
  }

  /** Stores a finished edit. `submit` does so for a field that is named after its path in the actor. */
  protected saveField(field: Field, submit: () => Promise<void>): Promise<unknown> | undefined {
    const { name, value } = field;
    const { stats } = this.document;
    if (stats && name === "vitality") return typeVitality(stats, value);
    if (stats && name === "maximum") return typeMaximum(stats, value);
    // An input for an item that the actor holds is named `items.<id>.<path>`.
    const [collection, id = "", ...path] = name.split(".");
    if (collection === "immuneTo") return setImmunity(this.document, id, field.matches(":checked"));
    if (collection !== "items") return saveTags(this.document, field) ?? submit();
    return this.document.items.get(id)?.update(foundry.utils.expandObject({ [path.join(".")]: Number(value) }));
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation) {
    const actor = this.document;
    if (!actor.isOwner || item.parent === actor) return super._onDropItem(event, item);
    return attempt(() => receiveDrop(actor, item));
  }

  protected override _processFormData(...[event, , { object }]: Parameters<Sheet["_processFormData"]>) {
    return foundry.utils.expandObject(changedOnly(event, object));
  }
}
