import { SYSTEM_ID } from "../../foundry/system.ts";

/** Marks a temporary document with the GM whose self-check made it. */
export const temporaryFlags = (): object => ({ [SYSTEM_ID]: { selfCheck: game.user.id } });

/** Another GM who is online may be in the middle of a check. */
function isLeftOver({ flags }: { flags: object }): boolean {
  const maker = foundry.utils.getProperty(flags, `${SYSTEM_ID}.selfCheck`);
  return typeof maker === "string" && (maker === game.user.id || !game.users.get(maker)?.active);
}

/** Deletes what a self-check left behind when a reload cut it short. */
export async function clearLeftovers(): Promise<void> {
  if (!game.user.isActiveGM) return;
  const actors = game.actors.filter(isLeftOver);
  const cards = game.messages.filter((card) => isLeftOver(card) || actors.some(({ id }) => id === card.speaker.actor));
  const others = [...game.scenes.filter(isLeftOver), ...game.tables.filter(isLeftOver)];
  // The actors go last, since the cards are known by them.
  for (const document of [...cards, ...others, ...actors]) await document.delete();
}
