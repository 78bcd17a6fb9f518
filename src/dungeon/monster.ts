import { type Formula, parseFormula } from "../util/formula.ts";
import type { HitDice } from "../figure/hit-dice.ts";
import { plainNotation } from "../util/typed-text.ts";

const XP_PER_HIT_DIE = 100;

export const usualXp = ({ count }: HitDice): number => count * XP_PER_HIT_DIE;

/** Half a hit die is one die of half the size. */
export function hitPointDice({ count, modifier }: HitDice, sides: number): Formula {
  return count < 1 ? { count: 1, sides: Math.ceil(sides / 2), bonus: modifier } : { count, sides, bonus: modifier };
}

export const meanHitPoints = ({ count, modifier }: HitDice, sides: number): number =>
  Math.max(1, Math.round((count * (sides + 1)) / 2 + modifier));

export const holdsMorale = (rolled: number, morale: number): boolean => rolled <= morale;

export interface Appearing {
  dice: Formula;
  times: number;
}

const LEADING_NUMBER = /^(\d*d\d+(?:[+-]\d+(?![\dd]))?|(\d+)-(\d+)|\d+)(?: ?[x×*] ?(\d{1,3})\b)?(?![\d%])/;

/** Reads `2d4`, `2-8`, `1d6 × 10` or `30-300`. Of `1d6 (3d6)` the first counts, as the second is for the lair. */
export function parseAppearing(text: string): Appearing | null {
  const [, printed = "", least, most, times = "1"] = LEADING_NUMBER.exec(plainNotation(text)) ?? [];
  const inTens = least?.endsWith("0") && most?.endsWith("00");
  const number = inTens ? `${Number(least) / 10}-${Number(most) / 10}` : printed;
  const dice = parseFormula(number);
  return dice && { dice, times: Number(times) * (inTens ? 10 : 1) };
}
