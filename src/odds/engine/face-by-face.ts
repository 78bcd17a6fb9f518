import type { Place } from "../../methods/language/mistake.ts";
import type { Job } from "../../util/job.ts";
import { gather, keyOfNumbers, type Row, type Rows } from "./rows.ts";
import { depthOf, type Question, tallyOf } from "./tallies.ts";
import { KEEPING, stepsToWeigh, type Work } from "./work.ts";

const STEPS_PER_GROUP = 6;

/**
 * For questions about order. Going down the faces, it asks how many of the dice that are left show each, and keeps only
 * that count and a tally for each question. The idea is that of Albert Julius Liu's icepool.
 */
export function* faceByFace(
  die: Rows<number[]>,
  { count, place }: { count: number; place: Place },
  questions: Question[],
  work: Work,
): Job<Rows<number[]>> {
  const tallies = questions.map((question) => ({ tally: tallyOf(question), argument: question.argument }));
  const faces = die.rows.map(({ values: [face = 0], weight }) => ({ face, weight })).sort((a, b) => b.face - a.face);
  const depth = depthOf(questions, "bottom") > 0 ? count : Math.min(count, depthOf(questions, "top"));
  const total = die.total ** BigInt(count);
  const steps = STEPS_PER_GROUP + tallies.length + stepsToWeigh(total);
  const answered = new Map<unknown, Row<number[]>>();
  let open: Row<{ above: number; held: number[] }>[] = [
    { values: { above: 0, held: tallies.map(() => 0) }, weight: 1n },
  ];
  let lowerWeight = die.total;

  for (const { face, weight: faceWeight } of faces) {
    const next = new Map<unknown, (typeof open)[number]>();
    lowerWeight -= faceWeight;
    work.expect(open.length * steps, place);
    for (const { values, weight } of open) {
      const { above } = values;
      const left = count - above;
      const heldAfter = (shown: number) => {
        const group = { face, count: shown, above, below: left - shown };
        return tallies.map(({ tally, argument }, at) => tally.add(values.held[at] ?? 0, group, argument));
      };
      const [enough, before] = [Math.max(1, depth - above), next.size + answered.size];
      // Once enough dice are met, more of this face change nothing. So that case is all that the others leave.
      let rest = (lowerWeight + faceWeight) ** BigInt(left);
      let ways = 1n;
      for (let shown = 0; shown < enough && lowerWeight > 0n; shown++) {
        const held = shown === 0 ? values.held : heldAfter(shown);
        gather(next, `${above + shown} ${held.join()}`, { above: above + shown, held }, weight * ways);
        rest -= ways * lowerWeight ** BigInt(left - shown);
        ways = (ways * faceWeight * BigInt(left - shown)) / BigInt(shown + 1);
      }
      const answers = heldAfter(enough).map((held, at) => tallies[at]?.tally.answer?.(held) ?? held);
      gather(answered, keyOfNumbers(answers), answers, weight * rest);
      if (work.spend(enough * steps + (next.size + answered.size - before) * KEEPING, place)) yield;
    }
    open = [...next.values()];
  }
  return { rows: [...answered.values()], total };
}
