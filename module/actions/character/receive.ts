import { Refusal } from "../../../src/util/phrase.ts";
import { nameKey } from "../../data/item-names.ts";
import { inTurn } from "../../foundry/queue.ts";
import { takeClassOrKindred } from "./career.ts";
import { copyOf } from "./catalog.ts";

/** What an actor does with an item that is dropped on it or bought for it. */

type Gear = Item.OfType<"gear">;

const FOR_MONSTERS = ["weapon", "armor", "shield"];
const MAX_QUANTITY = 99_999;

/** A gem worth 50 gp does not join a pile of gems worth 500. */
function isSameGear(a: Gear, b: Gear): boolean {
  const kindOf = ({ name, system: { cost, weight, burnTurns, ammunition } }: Gear) =>
    JSON.stringify([nameKey(name), cost.toFixed(2), weight.toFixed(2), burnTurns, nameKey(ammunition)]);
  return kindOf(a) === kindOf(b);
}

/** Null if there is no pile with room for it. */
async function joinPile(actor: Actor.Implementation, gear: Gear): Promise<Gear | null> {
  const total = (pile: Gear) => pile.system.quantity + gear.system.quantity;
  const pile = actor.itemsOf("gear").find((held) => isSameGear(held, gear) && total(held) <= MAX_QUANTITY);
  await pile?.update({ system: { quantity: total(pile) } });
  return pile ?? null;
}

function changesOnCopy(item: Item.Implementation): object {
  // Ledgers know shields by id. The copy takes its state along, and a new id, so that it inherits no other's.
  if (item.is("shield")) return { splintered: item.system.broken };
  return item.type === "spell" ? { memorized: 0, cast: 0 } : {};
}

/** Gives the actor a copy of the item, last in its list, and returns the item that it now holds. */
export async function addItem(
  actor: Actor.Implementation,
  item: Item.Implementation,
  changes: object = {},
): Promise<Item.Implementation | null> {
  if (actor.type === "monster" && !FOR_MONSTERS.includes(item.type))
    throw new Refusal("SHIELDS.Refusal.NotForMonsters", { name: item.name });
  if (actor.is("character") && (item.is("class") || item.is("kindred"))) return takeClassOrKindred(actor, item);
  const pile = item.is("gear") && (await joinPile(actor, item));
  if (pile) return pile;
  const sort = Math.max(0, ...actor.items.map((held) => held.sort)) + 1;
  const copy = copyOf(item, { ...changesOnCopy(item), ...changes });
  return (await Item.create({ ...copy, sort }, { parent: actor })) ?? null;
}

/** Waits for the actor's earlier jobs, so that two quick drops both count. */
export const receiveDrop = (actor: Actor.Implementation, item: Item.Implementation) =>
  inTurn(actor, () => addItem(actor, item));
