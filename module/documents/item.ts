import { migrateOnLoad } from "../data/format.ts";
import { readDamage } from "../../src/figure/weapon.ts";
import { ShieldModel } from "../data/shield.ts";
import { attempt } from "../foundry/notify.ts";
import { icon } from "../foundry/system.ts";
import { lastSuitOnly, stowConflicts, takeOffOtherArmor } from "./equipping.ts";
import { rollDataOf } from "./roll-data.ts";
import { conceal, requireUncursed } from "../data/magic.ts";
import { guardMagic } from "./magic-guards.ts";
import { packOnUpdate } from "./packing.ts";

const ICONS: Record<string, string> = {
  weapon: "broadsword",
  armor: "leather-armor",
  shield: "round-shield",
  gear: "knapsack",
  spell: "spell-book",
  power: "magic-swirl",
  class: "laurels",
  kindred: "dwarf-face",
};

export class ShieldsItem<Type extends Item.SubType = Item.SubType> extends Item<Type> {
  static override migrateData(source: Record<string, unknown>) {
    migrateOnLoad(source);
    return super.migrateData(source);
  }

  static override getDefaultArtwork(data?: Item.CreateData) {
    return { img: icon(ICONS[data?.type ?? ""] ?? "knapsack") };
  }

  /** Unlike `_preCreate`, this sees all the items that arrive together. */
  static override createDocuments<Temporary extends boolean | undefined = undefined>(
    ...[data, operation]: Parameters<typeof Item.createDocuments<Temporary>>
  ) {
    const held = operation?.parent?.items.contents;
    return super.createDocuments<Temporary>(held && data ? stowConflicts(held, data) : data, operation);
  }

  static override updateDocuments(...[updates, operation]: Parameters<typeof Item.updateDocuments>) {
    const held = operation?.parent?.items.contents;
    return super.updateDocuments(held && updates ? lastSuitOnly(held, updates) : updates, operation);
  }

  is<Wanted extends Item.SubType>(type: Wanted): this is Item.OfType<Wanted> {
    return this.type === String(type);
  }

  /** Its bearer's names win, so that `@level` in a spell is the caster's. */
  override getRollData() {
    const item = Object.fromEntries(Object.entries(this.system));
    return { ...item, ...(this.actor && rollDataOf(this.actor)), item };
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    conceal(this);
  }

  /** A shield is broken by a receipt on its bearer, which a copy would leave behind. */
  override toObject(source?: boolean) {
    const data = super.toObject(source);
    if (this.system instanceof ShieldModel && this.system.broken)
      foundry.utils.setProperty(data, "system.splintered", true);
    return data;
  }

  protected override async _preUpdate(
    changes: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ) {
    for (const path of ["system.damage", "system.formula"]) {
      const formula = foundry.utils.getProperty(changes, path);
      if (formula && typeof formula === "string" && !(await attempt(() => readDamage(formula)))) return false;
    }
    if ((await attempt(() => guardMagic(this, changes, user))) === null) return false;
    if ((await attempt(() => packOnUpdate(this, changes))) === null) return false;
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const isEquipped = (data: object) => foundry.utils.getProperty(data, "system.equipped") === true;
    if (this.type === "armor" && isEquipped(changes) && !isEquipped(this)) await takeOffOtherArmor(this);
    return undefined;
  }

  protected override async _preDelete(options: Item.Database.PreDeleteOptions, user: User.Implementation) {
    if ((await attempt(() => requireUncursed(this, user))) === null) return false;
    return super._preDelete(options, user);
  }
}
