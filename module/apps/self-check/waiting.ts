import { t } from "../../foundry/notify.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";

const PATIENCE_MS = 5000;

/** Whether something comes true in time, since a write may still be on its way. */
export async function comesTrue(test: () => unknown, patience = PATIENCE_MS): Promise<boolean> {
  const deadline = Date.now() + patience;
  while (!test() && Date.now() < deadline) await new Promise((resume) => setTimeout(resume, 25));
  return Boolean(test());
}

export async function expectOf(read: () => unknown, wanted: unknown): Promise<void> {
  if (await comesTrue(() => read() === wanted)) return;
  throw new Error(t("SHIELDS.SelfCheck.Wrong", { wanted: String(wanted), found: String(read()) }));
}

/** Moves the world's clock for as long as `look` takes. A second is too little to end anything that is in play. */
export async function aSecondLater<Seen>(
  look: () => Promise<Seen>,
  move: () => Promise<unknown> = () => game.time.advance(1),
): Promise<Seen> {
  const before = game.time.worldTime;
  try {
    await move();
    return await look();
  } finally {
    await game.time.advance(before - game.time.worldTime);
  }
}

/** The same for an effect that ends in that second. The chat is told of it, and winding back strikes that out again. */
export async function whenItEnds<Seen>(look: () => Promise<Seen>): Promise<Seen> {
  const end = game.time.worldTime + 1;
  const isAnnounced = () =>
    game.messages.some((message) => foundry.utils.getProperty(message, `flags.${SYSTEM_ID}.announcedAt`) === end);
  const seen = await aSecondLater(() => look().finally(() => comesTrue(isAnnounced, 2000)));
  await comesTrue(() => !isAnnounced());
  return seen;
}
