import { SYSTEM_ID } from "../../../foundry/system.ts";

export const SHOWN_AT = `flags.${SYSTEM_ID}.shownAt`;

/** Opens a stash for each player as the GM shows it. */
export function openIfShown(actor: Actor.Implementation, changes: object): void {
  const isNews = foundry.utils.hasProperty(changes, SHOWN_AT);
  if (isNews && !game.user.isGM && actor.visible) void actor.sheet?.render(true);
}
