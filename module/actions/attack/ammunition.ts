import { Refusal } from "../../../src/util/phrase.ts";
import type { Swing } from "./volley.ts";
import { isAtHand } from "../../data/goods.ts";

const same = (a: string, b: string) => a.trim().toLowerCase() === b.trim().toLowerCase();

/** Refuses unless a character has a shot for each blow, and gives the function that spends them. Monsters never run out. */
export function reserveShots({ attacker: { actor, name }, item }: Swing, shots: number): () => Promise<void> {
  const kind = item.system.ammunition;
  const needed = actor.type === "character" && kind.trim() ? shots : 0;
  const stocks = actor.itemsOf("gear").filter((gear) => same(gear.system.ammunition, kind) && isAtHand(gear));
  let owed = needed;
  const updates = stocks.flatMap(({ id, system: { quantity } }) => {
    const spent = Math.min(owed, quantity);
    owed -= spent;
    return spent > 0 ? [{ _id: id, system: { quantity: quantity - spent } }] : [];
  });
  if (owed > 0) throw new Refusal("SHIELDS.Refusal.NoAmmunition", { name, kind, needed, left: needed - owed });
  return async () => {
    if (updates.length > 0) await actor.updateEmbeddedDocuments("Item", updates);
  };
}
