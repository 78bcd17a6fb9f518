import { isTag } from "../../../foundry/dom.ts";
import { attempt } from "../../../foundry/notify.ts";
import { template } from "../../../foundry/system.ts";
import { ShieldsItemSheet } from "./item-sheet.ts";
import { acceptChange } from "../../base/typing.ts";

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

  protected override async _prepareContext(options: Parameters<ShieldsItemSheet["_prepareContext"]>[0]) {
    const item = this.document;
    const { classView } = await tables();
    return { ...(await super._prepareContext(options)), ...(item.is("class") && classView(item)) };
  }

  protected override _onChangeForm(...[config, event]: Parameters<ShieldsItemSheet["_onChangeForm"]>): void {
    const { target } = event;
    if (!(isTag(target, "textarea") && target.dataset.list)) return super._onChangeForm(config, event);
    if (acceptChange(event)) void attempt(async () => (await tables()).saveList(this.document, target));
  }
}
