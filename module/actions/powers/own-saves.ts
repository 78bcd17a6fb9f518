import type { LiveRow } from "../../data/card.ts";

/** Whose saves a user's one button rolls: a player's own figures', and for a GM those that no player has. */
export const savesFor = ({ stage, closed, actor }: LiveRow): boolean =>
  stage === "resist" && !closed && Boolean(game.user.isGM ? actor && !actor.hasPlayerOwner : actor?.isOwner);
