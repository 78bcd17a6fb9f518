import { READINGS } from "../../methods/language/functions.ts";
import type { Place } from "../../methods/language/mistake.ts";
import type { Job } from "../../util/job.ts";
import { gather, keyOfNumbers, type Row, type Rows } from "./rows.ts";
import { depthOf, isAdditive, type Question } from "./tallies.ts";
import { KEEPING, stepsToWeigh, type Work } from "./work.ts";

/** A running total for each question that adds up, and the dice that the other questions may still need, lowest first. */
interface Summary {
  totals: number[];
  dice: number[];
}

const STEPS_PER_PAIR = 2;

const keyOf = ({ totals, dice }: Summary) => keyOfNumbers(dice.length > 0 ? totals.concat(dice) : totals);

function merged(one: number[], other: number[]): number[] {
  const dice = one.slice();
  for (const face of other) {
    let at = dice.length;
    for (; at > 0 && (dice[at - 1] ?? 0) > face; at--) dice[at] = dice[at - 1] ?? 0;
    dice[at] = face;
  }
  return dice;
}

/** For sums and counts. It adds one die at a time to a summary of those before. With no questions, it keeps every die. */
export function* dieByDie(
  die: Rows<number[]>,
  { count, place }: { count: number; place: Place },
  questions: Question[] | null,
  work: Work,
): Job<Rows<Summary>> {
  const ordered = questions?.filter((question) => !isAdditive(question));
  const [top, bottom] = ordered ? [depthOf(ordered, "top"), depthOf(ordered, "bottom")] : [Infinity, Infinity];
  const trimmed = (dice: number[]) =>
    dice.length > top + bottom ? dice.toSpliced(bottom, dice.length - top - bottom) : dice;
  const kinds = new Map<unknown, Row<Summary>>();
  for (const { values, weight } of die.rows) {
    const totalOf = (question: Question) =>
      isAdditive(question) ? (READINGS[question.reading]?.read(values, question.argument) ?? 0) : 0;
    const summary = { totals: questions?.map(totalOf) ?? [], dice: trimmed(values) };
    gather(kinds, keyOf(summary), summary, weight);
  }

  const total = die.total ** BigInt(count);
  const one = [...kinds.values()];
  const steps = one.length * (STEPS_PER_PAIR + stepsToWeigh(total));
  let rows = one;
  for (let thrown = 1; thrown < count; thrown++) {
    const next = new Map<unknown, Row<Summary>>();
    // No later die has fewer summaries to join than this one.
    work.expect(rows.length * steps * (count - thrown), place);
    for (const { values: held, weight } of rows) {
      const before = next.size;
      for (const { values: added, weight: dieWeight } of one) {
        const totals = held.totals.map((sum, at) => sum + (added.totals[at] ?? 0));
        const summary = { totals, dice: top + bottom > 0 ? trimmed(merged(held.dice, added.dice)) : held.dice };
        gather(next, keyOf(summary), summary, weight * dieWeight);
      }
      if (work.spend(steps + one.length * held.dice.length + (next.size - before) * KEEPING, place)) yield;
    }
    rows = [...next.values()];
  }
  return { rows, total };
}
