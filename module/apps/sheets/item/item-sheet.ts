import { range } from "../../../../src/util/numbers.ts";
import { CHART_COLUMNS } from "../../../../src/figure/weapon.ts";
import { t } from "../../../foundry/notify.ts";
import { currentRuleset } from "../../../world/ruleset.ts";
import { SYSTEM_ID, template } from "../../../foundry/system.ts";
import { HandlebarsItemSheet } from "../../base/handlebars.ts";
import { groupsOf } from "./item-view.ts";
import { proseView, saveOpenEditor, sparingProse } from "../prose-view.ts";
import { acceptChange, changedOnly, noteTyping, restoreTyping } from "../../base/typing.ts";

type Sheet = HandlebarsItemSheet;

export class ShieldsItemSheet extends HandlebarsItemSheet {
  static override DEFAULT_OPTIONS: typeof HandlebarsItemSheet.DEFAULT_OPTIONS = {
    classes: [SYSTEM_ID, "shields-sheet", "shields-item"],
    position: { width: 500, height: "auto" },
    window: { resizable: true },
    form: { submitOnChange: true },
  };

  static override PARTS = {
    body: { template: template("sheets/item"), scrollable: [""] },
    prose: { template: template("sheets/prose") },
  };

  protected view(): object {
    const item = this.document;
    const groups = groupsOf(item, currentRuleset());
    return {
      broken: item.is("shield") && item.system.broken,
      groups: groups.filter(({ unread }) => !unread),
      unread: groups.filter(({ unread }) => unread),
    };
  }

  protected override _configureRenderOptions(options: Parameters<Sheet["_configureRenderOptions"]>[0]): void {
    super._configureRenderOptions(options);
    options.parts = sparingProse(this, options.parts, this.document.system.description);
  }

  protected override async _prepareContext(options: Parameters<Sheet["_prepareContext"]>[0]) {
    const item = this.document;
    return {
      ...(await super._prepareContext(options)),
      name: item.name,
      img: item.img,
      kind: t(`TYPES.Item.${item.type}`),
      prose: await proseView(item, "description", this.isEditable),
      ...this.view(),
    };
  }

  protected override _preSyncPartState(...args: Parameters<Sheet["_preSyncPartState"]>): void {
    super._preSyncPartState(...args);
    noteTyping(args[1], args[2]);
  }

  protected override _syncPartState(...args: Parameters<Sheet["_syncPartState"]>): void {
    super._syncPartState(...args);
    restoreTyping(args[1]);
  }

  protected override async _preClose(...args: Parameters<Sheet["_preClose"]>): Promise<void> {
    await super._preClose(...args);
    await saveOpenEditor(this);
  }

  protected override _onChangeForm(...[config, event]: Parameters<Sheet["_onChangeForm"]>): void {
    if (acceptChange(event)) super._onChangeForm(config, event);
  }

  protected override _processFormData(...[event, , { object }]: Parameters<Sheet["_processFormData"]>) {
    const changed = changedOnly(event, object);
    // An array is saved whole.
    if (!Object.keys(changed).some((name) => name.startsWith("system.chart.")))
      return foundry.utils.expandObject(changed);
    return { system: { chart: range(0, CHART_COLUMNS - 1).map((column) => object[`system.chart.${column}`] ?? null) } };
  }
}
