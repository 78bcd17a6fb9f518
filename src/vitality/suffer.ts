import { levelsDrained } from "./consequences.ts";
import { take } from "./harm.ts";
import { keyOf, type Receipt } from "./receipt.ts";
import { isDead, type Tally } from "./tally.ts";

/** Enters a receipt's consequences in a tally, which it changes. */

function slay(tally: Tally, receipt: Receipt): void {
  if (!tally.down) take(tally, receipt, Infinity);
  if (tally.down) tally.down = { ...tally.down, saveOn: null };
}

/** Gives whether they slew the figure. The dead can be cured, and suffer nothing more. */
export function suffer(tally: Tally, receipt: Receipt): boolean {
  if (!receipt.consequences) return false;
  const { effects, cures, slays, drain } = receipt.consequences;
  const key = keyOf(receipt);
  const uncured = Object.entries(tally.effects).filter(([, { condition }]) => !cures.some((it) => it === condition));
  tally.effects = Object.fromEntries(uncured);
  if (cures.length > 0) tally.cures = { ...tally.cures, [key]: cures };
  if (isDead(tally)) return false;

  for (const [position, effect] of effects.entries()) tally.effects[`${key}-${position}`] = effect;
  const spare = drain ? drain.level - levelsDrained(tally.drains) - 1 : 0;
  if (drain && spare > 0) tally.drains = [...tally.drains, { ...drain, levels: Math.min(drain.levels, spare) }];
  const dies = slays || (drain !== null && drain.levels > spare);
  if (dies) slay(tally, receipt);
  return dies;
}
