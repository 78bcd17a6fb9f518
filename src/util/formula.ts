import { clamp, range } from "./numbers.ts";
import { plainNotation } from "./typed-text.ts";

/** `NdM+K`. A plain number has no dice. Nothing richer is allowed, so that the odds stay exact. */
export interface Formula {
  count: number;
  sides: number;
  bonus: number;
}

export const FORMULA_LIMITS = { count: 30, sides: 100, bonus: 999 };

const USUAL_SIDES = [3, 4, 6, 8, 10, 12, 20];

/** The dice that roll from `least` to `most`: 2-8 is 2d4, and 2-7 is 1d6+1. */
function diceOfRange(least: number, most: number, bonus: number): Formula {
  if (USUAL_SIDES.includes(most / least) && most !== 3 * least) return { count: least, sides: most / least, bonus };
  const spread = most - least;
  const counts = range(1, clamp(least, 1, 8));
  const count = counts.find((each) => USUAL_SIDES.includes(spread / each + 1)) ?? 1;
  return { count, sides: spread / count + 1, bonus: bonus + least - count };
}

function diceOf(plain: string): Formula | null {
  const [, count, sides, bonus = 0] = /^(\d*)d(\d+)([+-]\d+)?$/.exec(plain) ?? [];
  if (sides) return { count: Number(count || 1), sides: Number(sides), bonus: Number(bonus) };
  const [, least, most, more = 0] = /^(\d+)-(\d+)(\+\d+)?$/.exec(plain) ?? [];
  return Number(most) > Number(least) ? diceOfRange(Number(least), Number(most), Number(more)) : null;
}

/** Reads `d6`, `2d4+1`, `3` or a range such as `2-8`; anything else is null. */
export function parseFormula(text: string): Formula | null {
  const plain = plainNotation(text);
  if (/^\d{1,3}$/.test(plain)) return { count: 0, sides: 0, bonus: Number(plain) };
  const dice = diceOf(plain);
  if (!dice || Math.abs(dice.bonus) > FORMULA_LIMITS.bonus) return null;
  const fits = (part: "count" | "sides") => dice[part] >= 1 && dice[part] <= FORMULA_LIMITS[part];
  return fits("count") && fits("sides") ? dice : null;
}

export function formatFormula({ count, sides, bonus }: Formula): string {
  if (count === 0) return String(bonus);
  return `${count}d${sides}${bonus > 0 ? "+" : ""}${bonus || ""}`;
}

export const leastOf = ({ count, bonus }: Formula): number => count + bonus;
export const greatestOf = ({ count, sides, bonus }: Formula): number => count * sides + bonus;
export const meanOf = (formula: Formula): number => (leastOf(formula) + greatestOf(formula)) / 2;
