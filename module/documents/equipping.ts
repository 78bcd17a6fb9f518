import { type Equippable, stowedOnArrival } from "../../src/character/equipping.ts";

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

/** The data for new items, with those stowed that would displace something `held`. */
export function stowConflicts<Data extends object>(held: object[], arriving: Data[]): Data[] {
  const items = arriving.map((data) => {
    const source: object = data instanceof Item ? data.toObject() : foundry.utils.expandObject({ ...data });
    return { ...equippableOf(source), data, source };
  });
  const stowed = stowedOnArrival(held.map(equippableOf), items);
  return items.map((item) => {
    if (!stowed.includes(item)) return item.data;
    // It is the same data but for one field, which `mergeObject` cannot tell the compiler.
    return mergeObject(item.source, { system: { equipped: false } }, { inplace: false }) as Data;
  });
}

/** Only one suit is worn at a time. */
export async function takeOffOtherArmor({ actor, id }: Item.Implementation): Promise<void> {
  const worn = actor?.itemsOf("armor").filter((armor) => armor.id !== id && armor.system.equipped) ?? [];
  const updates = worn.map((armor) => ({ _id: armor.id, system: { equipped: false } }));
  if (updates.length > 0) await actor?.updateEmbeddedDocuments("Item", updates);
}
