import { drawShots } from "../../../src/attack/ammunition.ts";
import { Refusal } from "../../../src/util/phrase.ts";
import type { Swing } from "./volley.ts";
import { isAtHand } from "../../data/goods.ts";

/** Refuses unless a character has a shot for each blow, and gives the function that spends them. Monsters never run out. */
export function reserveShots({ attacker: { actor, name }, item }: Swing, shots: number): () => Promise<void> {
  const kind = item.system.ammunition;
  const needed = actor.type === "character" ? shots : 0;
  const piles = actor
    .itemsOf("gear")
    .filter((gear) => gear.system.ammunition && isAtHand(gear))
    .map(({ id, system: { ammunition, quantity } }) => ({ id: id ?? "", ammunition, quantity }));
  const { drawn, short } = drawShots(piles, kind, needed);
  if (short > 0) throw new Refusal("SHIELDS.Refusal.NoAmmunition", { name, kind, needed, left: needed - short });
  const updates = drawn.map(({ id, quantity }) => ({ _id: id, system: { quantity } }));
  return async () => {
    if (updates.length > 0) await actor.updateEmbeddedDocuments("Item", updates);
  };
}
