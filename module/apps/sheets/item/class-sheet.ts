import { type Field, isTag } from "../../../foundry/dom.ts";
import { template } from "../../../foundry/system.ts";
import { sheetCode } from "../sheet-code.ts";
import { ShieldsItemSheet } from "./item-sheet.ts";

/** Few ever open a class, so what reads and shows its tables is loaded when someone does. */
const tables = () => import("./class-tables.ts");

export class ClassSheet extends ShieldsItemSheet {
  static override DEFAULT_OPTIONS: typeof ShieldsItemSheet.DEFAULT_OPTIONS = {
    classes: ["shields-class"],
    position: { width: 820, height: 760 },
  };

  static override PARTS = {
    body: { template: template("sheets/class"), scrollable: [""] },
    prose: { template: template("sheets/prose") },
  };

  protected override view(): object {
    return {};
  }

  protected override actions() {
    return sheetCode.loaded.FEATURE_ACTIONS;
  }

  protected override async _prepareContext(options: Parameters<ShieldsItemSheet["_prepareContext"]>[0]) {
    const item = this.document;
    const { classView } = await tables();
    return { ...(await super._prepareContext(options)), ...(item.is("class") && (await classView(item))) };
  }

  protected override async saveField(field: Field, submit: () => Promise<void>): Promise<void> {
    await (isTag(field, "textarea") && field.dataset.list ? (await tables()).saveList(this.document, field) : submit());
  }
}
