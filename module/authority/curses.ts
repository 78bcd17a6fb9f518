import { readableRows } from "../data/card.ts";
import { isEnchantable } from "../data/magic.ts";

/** An applied row that removes curses frees all that its victim carries, and undoing it curses those same items again. */
export async function liftCurses(message: ChatMessage.Implementation, touched: string[]): Promise<void> {
  for (const { id, key, actor, harm, settled, history } of readableRows(message)) {
    if (!actor || !touched.includes(id) || history.length === 0) continue;
    const lifts = settled !== undefined && harm.impacts.some(({ power }) => power.removesCurse);
    const held: Item.Implementation[] = actor.items.contents;
    const updates = held
      .filter(isEnchantable)
      .filter(({ system }) => (lifts ? system.cursed : system.freedBy === key))
      .map((item) => ({ _id: item.id, system: { cursed: !lifts, freedBy: lifts ? key : "" } }));
    if (updates.length > 0) await actor.updateEmbeddedDocuments("Item", updates);
  }
}
