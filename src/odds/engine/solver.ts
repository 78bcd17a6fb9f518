import type { Place } from "../../methods/language/mistake.ts";
import type { Job } from "../../util/job.ts";
import { Mixture } from "../mixture.ts";
import { Graph, keyOf, type Known, type Part, Unknown } from "./graph.ts";
import { handsOf, type Pool, readingsOf } from "./pool.ts";
import { gather, type Row, type Rows } from "./rows.ts";
import { diceIn, independentPart, partsOfFirstPool } from "./search.ts";
import { KEEPING, stepsToWeigh } from "./work.ts";

/** The chance of each set of values that some parts of a formula can have. `place` is the roll that they come from. */
interface Cases extends Rows<readonly Known[]> {
  of: readonly Unknown[];
  place: Place;
}

/** The first pool found in these formulas. */
function poolIn(formulas: readonly Part[]): Pool {
  const unknown = formulas.find((part) => part instanceof Unknown);
  if (!unknown) throw new Error("A formula that is not yet known must depend on a pool");
  const { operation, parts } = unknown;
  if (operation.kind !== "pool") return poolIn(parts);
  const [count = 0, sides = 0, rerollUpTo = 0, explodeFrom = 0] = parts.map(Number);
  return { ...operation, count, sides, rerollUpTo, explodeFrom };
}

const isKnown = (part: Part): part is Known => !(part instanceof Unknown);

const questionOf = ({ operation, parts: [, argument] }: Unknown) => ({
  reading: (operation.kind === "apply" && operation.reading) || "",
  argument: typeof argument === "number" ? argument : undefined,
});

/**
 * Finds the exact odds of formulas. It settles one pool or one independent part at a time, and carries forward a chance
 * for each different formula that is left. Dice that what is left does not mention are never thrown.
 */
export class Solver {
  readonly graph = new Graph();
  readonly #known = new Map<string, Cases>();

  *solve(whole: Unknown): Job<Mixture<Known>> {
    const { graph } = this;
    const settled = new Mixture<Known>();
    let open = Mixture.of(whole);
    while (open.weights.size > 0) {
      const next = new Mixture<Unknown>();
      for (const [unknown, weight] of open.weights) {
        const { of, rows, total, place } = yield* this.#nextCases(unknown);
        const outOf = open.total * total;
        const [ifSettled, ifOpen] = [weight * settled.shareOf(outOf), weight * next.shareOf(outOf)];
        const [steps, before] = [stepsToWeigh(outOf), settled.weights.size];
        for (const row of rows) {
          graph.suppose(of, row.values);
          const left = graph.simplify(unknown);
          if (left instanceof Unknown) next.add(left, row.weight * ifOpen);
          else settled.add(left, row.weight * ifSettled);
          if (graph.work.spend(steps, place)) yield;
        }
        graph.work.steps += (settled.weights.size - before) * KEEPING;
      }
      open = next;
    }
    return settled;
  }

  *#nextCases(whole: Unknown): Job<Cases> {
    if (whole.first === whole.last) return yield* this.#casesOfDice([whole]);
    const independent = independentPart(this.graph, whole);
    const of = independent ? [independent] : partsOfFirstPool(this.graph, whole);
    const key = of.map(keyOf).join();
    const cases = this.#known.get(key) ?? (yield* independent ? this.#casesAlone(independent) : this.#casesOfParts(of));
    this.#known.set(key, cases);
    return cases;
  }

  *#casesAlone(part: Unknown): Job<Cases> {
    const { weights, total } = yield* this.solve(part);
    const rows = Array.from(weights, ([value, weight]) => ({ values: [value], weight }));
    return { of: [part], rows, total, place: poolIn([part]).place };
  }

  /** Throws of one pool that give these parts the same values become one case. */
  *#casesOfParts(of: Unknown[]): Job<Cases> {
    const { graph } = this;
    const dice = yield* this.#casesOfDice(of);
    if (of.every((part) => dice.of.includes(part))) return dice;
    const alike = new Map<unknown, Row<Known[]>>();
    for (const { values, weight } of dice.rows) {
      graph.suppose(dice.of, values);
      const results = of.map(graph.simplify).filter(isKnown);
      const before = alike.size;
      gather(alike, results.length === 1 ? keyOf(results[0] ?? 0) : results.map(keyOf).join(), results, weight);
      if (graph.work.spend(alike.size > before ? KEEPING : of.length, dice.place)) yield;
    }
    return { of, rows: [...alike.values()], total: dice.total, place: dice.place };
  }

  *#casesOfDice(parts: Unknown[]): Job<Cases> {
    const { work } = this.graph;
    const read = diceIn(this.graph, parts);
    const hand = read.find(({ operation }) => operation.kind === "pool");
    const of = hand ? [hand] : read;
    const key = of.map(keyOf).join();
    const known = this.#known.get(key);
    if (known) return known;
    const pool = poolIn(of);
    const { rows, total } = yield* hand ? handsOf(pool, work) : readingsOf(pool, read.map(questionOf), work);
    const cases = { of, rows, total, place: pool.place };
    this.#known.set(key, cases);
    return cases;
  }
}
