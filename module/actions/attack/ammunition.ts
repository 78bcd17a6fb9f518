import { drawShots } from "../../../src/attack/ammunition.ts";
import { Refusal } from "../../../src/util/phrase.ts";
import { isAtHand } from "../../data/goods.ts";
import type { Participant } from "../../data/participants.ts";

/** Refuses unless a character has a shot for each blow, and gives the function that spends them. Monsters never run out. */
export function reserveShots({ actor, name }: Participant, blows: { item: Item.OfType<"weapon"> }[]) {
  const kinds = actor.type === "character" ? blows.map(({ item }) => item.system.ammunition) : [];
  const piles = actor
    .itemsOf("gear")
    .filter((gear) => gear.system.ammunition && isAtHand(gear))
    .map(({ id, system: { ammunition, quantity } }) => ({ id: id ?? "", ammunition, quantity }));
  const draw = drawShots(piles, kinds);
  if ("short" in draw) throw new Refusal("SHIELDS.Refusal.NoAmmunition", { name, ...draw.short });
  const updates = draw.drawn.map(({ id, quantity }) => ({ _id: id, system: { quantity } }));
  return async (): Promise<void> => {
    if (updates.length > 0) await actor.updateEmbeddedDocuments("Item", updates);
  };
}
