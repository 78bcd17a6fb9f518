import { sum } from "../util/numbers.ts";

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

/** Slots that a drain has taken lose their spells, the last in the book first. Gives the spells that change. */
export function memorizedAfterDrain<Spell extends Prepared>(
  book: readonly Spell[],
  before: readonly number[],
  after: readonly number[],
): Map<Spell, number> {
  const memorized = new Map<Spell, number>();
  for (const level of new Set(book.map((spell) => spell.level))) {
    const { slots, filled } = slotsOf(level, after, book);
    let over = Math.min(filled, slotsOf(level, before, book).slots) - slots;
    for (const spell of book.filter((each) => each.level === level).reverse()) {
      if (over > 0) memorized.set(spell, Math.max(0, spell.memorized - over));
      over -= spell.memorized;
    }
  }
  return memorized;
}
