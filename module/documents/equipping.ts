import { type Equippable, stowedOnArrival } from "../../src/character/equipping.ts";
import { ARMOR_TYPES } from "../../src/ruleset/armor-types.ts";

/** The rules of equipping, applied to item documents so that they hold for drops, purchases and macros alike. */

const { getProperty, mergeObject } = foundry.utils;

/** Reads an item or the data for a new one, in which a missing field has its initial value. */
function equippableOf(item: object): Equippable {
  return {
    type: String(getProperty(item, "type")),
    equipped: getProperty(item, "system.equipped") !== false,
    hands: Number(getProperty(item, "system.hands")),
    broken: Boolean(getProperty(item, "system.broken") ?? getProperty(item, "system.splintered")),
  };
}

const sourceOf = (data: object): object =>
  data instanceof Item ? data.toObject() : foundry.utils.expandObject({ ...data });

/** It is the same data but for one field, which `mergeObject` cannot tell the compiler. */
const stow = <Data extends object>(data: Data) =>
  mergeObject(sourceOf(data), { system: { equipped: false } }, { inplace: false }) as Data;

/** The data for new items, with those stowed that would displace something `held`. */
export function stowConflicts<Data extends object>(held: object[], arriving: Data[]): Data[] {
  const items = arriving.map((data) => ({ ...equippableOf(sourceOf(data)), data }));
  const stowed = stowedOnArrival(held.map(equippableOf), items);
  return items.map((item) => (stowed.includes(item) ? stow(item.data) : item.data));
}

/** A whole actor's data, with one suit left on: the heaviest, which is the one that would have counted. */
export function inOneSuit<Data extends object>(actor: Data): Data {
  const given: unknown = getProperty(actor, "items");
  const items: object[] = Array.isArray(given) ? given : [];
  const rankOf = (suit: object) =>
    ARMOR_TYPES.findIndex((type) => type === getProperty(sourceOf(suit), "system.armorType"));
  const worn = items.filter((item) => {
    const { type, equipped } = equippableOf(sourceOf(item));
    return type === "armor" && equipped;
  });
  const spare = worn.toSorted((a, b) => rankOf(b) - rankOf(a)).slice(1);
  return spare.length > 0
    ? { ...actor, items: items.map((item) => (spare.includes(item) ? stow(item) : item)) }
    : actor;
}

/** Of the suits that one batch of updates puts on, the last stays on, as it would if they came one by one. */
export function lastSuitOnly<Update extends object>(held: Item.Implementation[], updates: Update[]): Update[] {
  const suits = new Set<unknown>(held.filter(({ type }) => type === "armor").map(({ id }) => id));
  const putOn = updates.filter(
    (update) => suits.has(getProperty(update, "_id")) && getProperty(sourceOf(update), "system.equipped") === true,
  );
  return updates.map((update) => (putOn.includes(update) && update !== putOn.at(-1) ? stow(update) : update));
}

/** Only one suit is worn at a time. */
export async function takeOffOtherArmor({ actor, id }: Item.Implementation): Promise<void> {
  const worn = actor?.itemsOf("armor").filter((armor) => armor.id !== id && armor.system.equipped) ?? [];
  const updates = worn.map((armor) => ({ _id: armor.id, system: { equipped: false } }));
  if (updates.length > 0) await actor?.updateEmbeddedDocuments("Item", updates);
}
