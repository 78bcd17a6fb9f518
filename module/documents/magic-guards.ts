import { Refusal } from "../../src/util/phrase.ts";
import { isEnchantable, requireUncursed } from "../data/magic.ts";

/** Throws a refusal if a player's update would identify an item, or shake off a curse. It holds for macros too. */
export function guardMagic(item: Item.Implementation, changes: object, user: User.Implementation): void {
  if (user.isGM || !isEnchantable(item)) return;
  const { system, actor } = item;
  const asked = (field: string) => foundry.utils.getProperty(changes, `system.${field}`);
  if ((["identified", "cursed"] as const).some((field) => (asked(field) ?? system[field]) !== system[field]))
    throw new Refusal("SHIELDS.Magic.Refusal.GmOnly");
  const takesOff = system.equipped && asked("equipped") === false;
  // A cursed potion can still be drunk.
  const lessens = Number(asked("quantity")) < system.quantity && asked("uses.spent") === undefined;
  const packs = Boolean(asked("container")) && asked("container") !== system.container;
  if (takesOff || lessens || packs) requireUncursed(item, user);
  if (item.type === "armor" && !system.equipped && asked("equipped") === true)
    for (const armor of actor?.itemsOf("armor") ?? []) if (armor.system.equipped) requireUncursed(armor, user);
}
