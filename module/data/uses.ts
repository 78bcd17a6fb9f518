import { lapsedUses, type Uses, usesLeft } from "../../src/powers/uses.ts";
import { deletions } from "../foundry/compat.ts";

/** Spending and refunding the uses of any item that counts them. */

export type Usable = Item.Implementation & { system: { uses: Uses; quantity?: number } };

export const hasUses = (item: unknown): item is Usable => item instanceof Item && "uses" in item.system;

export const usesLeftOf = (item: Item.Implementation): number | null =>
  hasUses(item) ? usesLeft(item.system.uses, game.time.worldTime, item.system.quantity) : null;

async function writeSpent(item: Item.Implementation, spent: object, more: object = {}): Promise<void> {
  const changes: object = { system: { uses: { spent }, ...more } };
  await item.update(changes);
}

/** Has the card of this id hold one of the item's uses, or let it go. A dose leaves its pile in the same write. */
export async function markUse(item: Usable, card: string, spent: boolean): Promise<void> {
  const { uses, quantity = 1 } = item.system;
  const now = game.time.worldTime;
  if (uses.per === "will" || card in uses.spent === spent) return;
  // A card that is applied again may find the pile empty. It then holds no dose, and so has none to give back.
  if (uses.per === "dose" && spent && quantity === 0) return;
  const pile = uses.per === "dose" ? { quantity: quantity + (spent ? -1 : 1) } : {};
  await writeSpent(item, spent ? { ...deletions(lapsedUses(uses, now)), [card]: now } : deletions([card]), pile);
}

export async function restoreUses(item: Usable): Promise<void> {
  const cards = Object.keys(item.system.uses.spent);
  if (cards.length > 0) await writeSpent(item, deletions(cards));
}
