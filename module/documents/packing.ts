import { Refusal } from "../../src/util/phrase.ts";
import { isEmpty } from "../../src/treasure/holder.ts";
import { isGoods, packingOf, requireAtHand } from "../data/goods.ts";

/** The rules of containers, applied to item documents so that they hold for sheets and macros alike. */

const { getProperty, setProperty } = foundry.utils;

/** Throws a refusal for a change that cannot be made. What is packed away is unequipped, and the other way around. */
export function packOnUpdate(item: Item.Implementation, changes: object): void {
  const [into, capacity, equipped] = ["container", "capacity", "equipped"].map((key) =>
    getProperty(changes, `system.${key}`),
  );
  if (!item.actor || !isGoods(item) || (!into && capacity !== 0 && equipped !== true)) return;
  const packing = packingOf(item.actor);
  const thing = packing.get(item.id ?? "");
  if (!thing) return;
  if (capacity === 0 && thing.capacity > 0) {
    if (packing.inside(thing.id).length > 0 || !isEmpty(thing.coins))
      throw new Refusal("SHIELDS.Move.EmptyFirst", { container: item.name });
    setProperty(changes, "system.dropped", false);
  }
  if (typeof into === "string" && into && into !== thing.container) {
    const container = packing.get(into);
    if (!container) throw new Refusal("SHIELDS.Move.PlaceGone");
    packing.requireRoom(container, packing.weight(thing), { thing, movesItself: true });
    if (getProperty(item.system, "equipped")) setProperty(changes, "system.equipped", false);
  } else if (equipped === true && thing.container) {
    requireAtHand(item);
    setProperty(changes, "system.container", "");
  }
}
