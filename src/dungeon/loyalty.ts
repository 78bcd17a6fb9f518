import { SECONDS_IN } from "../util/time.ts";
import type { DungeonNumbers } from "./numbers.ts";

/** Rolled once, at hiring. The employer's Charisma adds to it. */
export const LOYALTY_DICE = "3d6";
export const MAX_LOYALTY = 30;

/** What loyalty adds to morale, from this score up. */
const BANDS = [
  { least: 1, morale: -3 },
  { least: 4, morale: -2 },
  { least: 7, morale: -1 },
  { least: 9, morale: 0 },
  { least: 13, morale: 1 },
  { least: 15, morale: 2 },
  { least: 19, morale: 4 },
];

export interface Terms {
  /** Null until it has been rolled. */
  loyalty: number | null;
  /** In gold pieces, for each period. */
  wage: number;
  /** On the world clock; null for one who has never been owed anything. */
  paidUntil: number | null;
}

/** A wage is due as its period begins. Gives how many are, and how long paying them would cover. */
export function wagesDue({ wage, paidUntil }: Terms, time: number, { wageDays }: DungeonNumbers) {
  const [from, period] = [paidUntil ?? time, wageDays * SECONDS_IN.days];
  const periods = wage > 0 ? Math.max(0, Math.floor((time - from) / period) + 1) : 0;
  return { periods, gp: periods * wage, paidUntil: from + periods * period };
}

/** The score that 2d6 must not beat. One who has served a whole period unpaid is the less steady for it. */
export function retainerMorale(own: number | null, terms: Terms, time: number, numbers: DungeonNumbers): number {
  const band = BANDS.findLast(({ least }) => least <= (terms.loyalty ?? 0));
  const unpaid = wagesDue(terms, time, numbers).periods > 1 ? numbers.unpaidPenalty : 0;
  return (own ?? numbers.retainerMorale) + (band?.morale ?? 0) - unpaid;
}
