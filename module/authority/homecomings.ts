import * as v from "valibot";
import { Homecoming, stepsLeft } from "../../src/treasure/homecoming.ts";
import { findHolder, writeHolder } from "../data/holders.ts";
import { homecomingFlags, homecomingOn, type StoredHomecoming } from "../data/homecoming-card.ts";
import { SYSTEM_ID } from "../foundry/system.ts";

export const planOf = ({ plan }: StoredHomecoming): Homecoming => v.parse(Homecoming, JSON.parse(plan));

export async function setState(card: ChatMessage.Implementation, state: StoredHomecoming["state"]): Promise<void> {
  const changes: object = { flags: homecomingFlags({ state }) };
  await card.update(changes);
}

/** Does what is left of the homecoming on a card, or of its undoing. Call it in a turn of the mover's. */
export async function finishHomecoming(card: ChatMessage.Implementation): Promise<void> {
  const stored = homecomingOn(card);
  if (!stored || !game.user.isGM) return;
  const [plan, isUndo] = [planOf(stored), stored.state === "undoing"];
  await Promise.all(stepsLeft(plan, isUndo, findHolder).map(writeHolder));
  for (const scene of game.scenes) {
    const foes = scene.tokens.filter(({ uuid }) => stored.foes.includes(uuid));
    const updates = foes.map(({ id }) => ({ _id: id, flags: { [SYSTEM_ID]: { xpAwarded: !isUndo } } }));
    if (updates.length > 0) await scene.updateEmbeddedDocuments("Token", updates);
  }
  // Written last, so that a GM who reloads halfway through finishes the job on returning.
  if (stepsLeft(plan, isUndo, findHolder).length === 0) await setState(card, isUndo ? "undone" : "done");
}
