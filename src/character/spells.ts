import type { Formula } from "../util/formula.ts";
import { sum } from "../util/numbers.ts";
import { Refusal } from "../util/phrase.ts";

const MAX_SPELL_DICE = 300;

export interface Prepared {
  level: number;
  memorized: number;
  cast: number;
}

export const readyOf = ({ memorized, cast }: Prepared): number => Math.max(0, memorized - cast);

/** The slots of one spell level. A spell that has been cast fills its slot until its caster rests. */
export function slotsOf(level: number, perDay: readonly number[], book: readonly Prepared[]) {
  const spells = book.filter((spell) => spell.level === level);
  const slots = perDay[level - 1] ?? 0;
  const filled = sum(spells.map(({ memorized }) => memorized));
  return { slots, filled, free: Math.max(0, slots - filled) };
}

export function timesLevel({ count, sides, bonus }: Formula, level: number): Formula {
  if (count * level > MAX_SPELL_DICE)
    throw new Refusal("SHIELDS.Spells.TooManyDice", { count: count * level, limit: MAX_SPELL_DICE });
  return { count: count * level, sides, bonus: bonus * level };
}
