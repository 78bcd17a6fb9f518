import { Refusal } from "../../../src/util/phrase.ts";
import { withoutColumn, withScale } from "../../../src/house-rules/editing.ts";
import { presetNamed } from "../../../src/house-rules/presets.ts";
import type { Ruleset } from "../../../src/ruleset/ruleset.ts";
import { isTag } from "../../foundry/dom.ts";
import { attempt, orRefusal } from "../../foundry/notify.ts";
import { announceDraft } from "./unsaved.ts";
import { numberIn } from "../base/tidy.ts";
import { template } from "../../foundry/system.ts";
import { type Field, ShieldsWindow, theWindow, windowActions } from "../base/window.ts";
import { Draft } from "./draft.ts";
import { exportRules, importRules } from "./files.ts";
import { saveRules } from "../../actions/save-rules.ts";
import { enabledActions, screenView } from "./screen-view.ts";

class RulesScreen extends ShieldsWindow {
  static override DEFAULT_OPTIONS: typeof ShieldsWindow.DEFAULT_OPTIONS = {
    id: "shields-rules",
    classes: ["shields-rules"],
    window: { title: "SHIELDS.Rules.Title", icon: "fa-solid fa-book-open", resizable: true },
    position: { width: 860, height: 780 },
    actions: windowActions<RulesScreen>({
      scale: (screen, { scale = "" }) => screen.#show(withScale(screen.#draft.ruleset, scale)),
      addColumn: (screen) => screen.#addColumn(),
      removeColumn: (screen, { column = "" }) => screen.#removeColumn(column),
      importFile: (screen) => screen.element.querySelector<HTMLElement>('[type="file"]')?.click(),
      exportFile: (screen) => screen.#export(),
      compare: async (screen) => (await import("../lab/lab.ts")).openLab(screen.#unsaved),
      reset: (screen) => screen.#show(presetNamed(screen.#draft.ruleset.preset)),
      discard: (screen) => screen.#show(null),
      save: (screen) => screen.#save(),
    }),
  };

  /** Typing redraws only the heading and the notes, and an edit never redraws the buttons, so no key or click is lost. */
  static override PARTS = {
    presets: { template: template("rules/presets"), scrollable: [""] },
    heading: { template: template("rules/heading") },
    form: {
      template: template("rules/form"),
      templates: [template("rules/choice"), template("rules/number")],
      scrollable: [""],
    },
    notes: { template: template("rules/notes") },
    buttons: { template: template("rules/buttons") },
  };

  readonly #draft = new Draft();

  /** The edits, if there are any and they can be played. */
  get #unsaved(): Ruleset | null {
    const { checked, isEdited } = this.#draft;
    return isEdited && !(checked instanceof Refusal) ? checked : null;
  }

  protected override view(): object {
    return screenView(this.#draft);
  }

  protected override async _onFirstRender(...args: Parameters<ShieldsWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.element.addEventListener("keydown", ({ key, target }) => {
      if (key === "Enter" && target === this.#newColumn) void attempt(() => this.#addColumn());
    });
  }

  protected override async _onRender(...args: Parameters<ShieldsWindow["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    for (const [action, enabled] of Object.entries(enabledActions(this.#draft))) {
      this.element.querySelector(`[data-action="${action}"]`)?.toggleAttribute("disabled", !enabled);
    }
    // Through a half-typed number, the Odds Lab keeps the last edits that made sense.
    if (!(this.#draft.checked instanceof Refusal)) announceDraft(this.#unsaved);
  }

  protected override _onClose(...args: Parameters<ShieldsWindow["_onClose"]>): void {
    super._onClose(...args);
    this.#draft.edits = null;
    announceDraft(null);
  }

  get #newColumn(): HTMLInputElement | null {
    return this.element.querySelector("#shields-rules-new-column");
  }

  async #show(edits: Ruleset | null): Promise<void> {
    this.#draft.edits = edits;
    await this.render({ parts: ["presets", "heading", "form", "notes"] });
  }

  protected override async onInput(field: Field): Promise<void> {
    if (isTag(field, "input") && field.type === "file") return this.#import(field);
    if (!field.name) return;
    const { name, type, value } = field;
    if (isTag(field, "input") && field.dataset.dtype === "Number") {
      const number = orRefusal(() => numberIn(field));
      this.#draft.set(name, number instanceof Refusal ? NaN : number);
    } else this.#draft.set(name, type === "checkbox" ? field.matches(":checked") : value.trim());
    if (type === "text") await this.render({ parts: ["heading", "notes"] });
    else await this.#show(this.#draft.edits);
  }

  async #import(picker: HTMLInputElement): Promise<void> {
    const file = picker.files?.[0];
    // Or picking the same file again, once mended, would go unnoticed.
    picker.value = "";
    if (file) await this.#show(await importRules(file));
  }

  async #addColumn(): Promise<void> {
    this.#draft.addColumn(this.#newColumn?.value.trim() ?? "");
    await this.#show(this.#draft.edits);
  }

  async #removeColumn(column: string): Promise<void> {
    await this.#show(withoutColumn(this.#draft.ruleset, column));
    this.#newColumn?.focus();
  }

  #export(): void {
    const { checked } = this.#draft;
    if (!(checked instanceof Refusal)) exportRules(checked);
  }

  async #save(): Promise<void> {
    const { checked, edits } = this.#draft;
    if (checked instanceof Refusal || !(await saveRules(checked))) return;
    // Whatever was edited while the save was under way stays on the screen.
    if (this.#draft.edits === edits) await this.#show(null);
  }
}

export const openRules = () => theWindow(RulesScreen).open();
