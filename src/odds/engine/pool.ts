import { READINGS } from "../../methods/language/functions.ts";
import type { Place } from "../../methods/language/mistake.ts";
import type { Job } from "../../util/job.ts";
import { clamp } from "../../util/numbers.ts";
import { waysByTotal } from "../totals.ts";
import { dieByDie } from "./die-by-die.ts";
import { faceByFace } from "./face-by-face.ts";
import { gather, keyOfNumbers, type Row, type Rows } from "./rows.ts";
import { isAdditive, type Question, TALLIES } from "./tallies.ts";
import { KEEPING, type Work } from "./work.ts";

/** The odds of what a rule asks about one pool, found without listing its throws. */

export interface Pool {
  count: number;
  sides: number;
  rerolls: number;
  rerollUpTo: number;
  explosions: number;
  explodeFrom: number;
  asDice: boolean;
  place: Place;
}

function facesAfterRerolls({ sides, rerolls, rerollUpTo }: Pool): Rows<number[]> {
  const low = clamp(rerollUpTo, 0, sides);
  let [lowWeight, highWeight, total] = [1n, 1n, BigInt(sides)];
  for (let time = 0; time < rerolls; time++) {
    lowWeight *= BigInt(low);
    highWeight = highWeight * BigInt(sides) + lowWeight;
    total *= BigInt(sides);
  }
  const rows = [];
  for (let face = 1; face <= sides; face++) rows.push({ values: [face], weight: face <= low ? lowWeight : highWeight });
  return { rows, total };
}

/** What one die of the pool can come to: one number or, if it explodes into dice of their own, several from the lowest up. */
function* oneDie(pool: Pool, work: Work): Job<Rows<number[]>> {
  const { sides, explosions, explodeFrom, asDice, place } = pool;
  const first = facesAfterRerolls(pool);
  if (explosions === 0) return first;
  const explodes = ({ values: [face = 0] }: Row<number[]>) => face >= explodeFrom;
  const ended = new Map<unknown, Row<number[]>>();
  // A die that stops early stands for every way that its remaining throws could have fallen.
  let unthrown = BigInt(sides) ** BigInt(explosions);
  const total = first.total * unthrown;
  for (const row of first.rows) if (!explodes(row)) gather(ended, row.values[0], row.values, row.weight * unthrown);
  let exploding = first.rows.filter(explodes);
  for (let time = 1; time <= explosions; time++) {
    const next = new Map<unknown, Row<number[]>>();
    unthrown /= BigInt(sides);
    work.expect(exploding.length * sides, place);
    for (const { values, weight } of exploding) {
      const before = ended.size + next.size;
      for (let face = 1; face <= sides; face++) {
        const dice = asDice ? [...values, face].sort((a, b) => a - b) : [face + (values[0] ?? 0)];
        if (face >= explodeFrom && time < explosions) gather(next, keyOfNumbers(dice), dice, weight);
        else gather(ended, keyOfNumbers(dice), dice, weight * unthrown);
      }
      if (work.spend(sides * (1 + values.length) + (ended.size + next.size - before) * KEEPING, place)) yield;
    }
    exploding = [...next.values()];
  }
  return { rows: [...ended.values()], total };
}

function* totalsOf({ count, sides, place }: Pool, work: Work): Job<Rows<number[]>> {
  const steps = count * count * sides + count * sides * KEEPING;
  work.expect(steps, place);
  work.steps += steps;
  const rows = (yield* waysByTotal({ count, sides })).map((weight, excess) => ({ values: [count + excess], weight }));
  return { rows, total: BigInt(sides) ** BigInt(count) };
}

/** Each row holds an answer to each question. */
export function* readingsOf(pool: Pool, questions: Question[], work: Work): Job<Rows<number[]>> {
  const isPlain = pool.rerolls === 0 && pool.explosions === 0;
  if (isPlain && questions.length === 1 && questions[0]?.reading === "sum") return yield* totalsOf(pool, work);
  const die = yield* oneDie(pool, work);
  const hasOrder = questions.some((question) => !isAdditive(question));
  const canTally = !pool.asDice && questions.every((question) => isAdditive(question) || TALLIES[question.reading]);
  if (hasOrder && canTally) return yield* faceByFace(die, pool, questions, work);
  const { rows, total } = yield* dieByDie(die, pool, questions, work);
  const answer = ({ totals, dice }: (typeof rows)[number]["values"]) =>
    questions.map((question, at) =>
      isAdditive(question) ? (totals[at] ?? 0) : (READINGS[question.reading]?.read(dice, question.argument) ?? 0),
    );
  return { rows: rows.map(({ values, weight }) => ({ values: answer(values), weight })), total };
}

/** Each row holds one list of all the dice. Throws that differ only in order are one. */
export function* handsOf(pool: Pool, work: Work): Job<Rows<number[][]>> {
  const { rows, total } = yield* dieByDie(yield* oneDie(pool, work), pool, null, work);
  return { rows: rows.map(({ values, weight }) => ({ values: [values.dice], weight })), total };
}
