import type { Place } from "../../methods/language/mistake.ts";
import type { Job } from "../../util/job.ts";
import { Mixture } from "../mixture.ts";
import type { Graph } from "./graph.ts";
import { handsOf, type Pool, readingsOf } from "./pool.ts";
import { gather, type Row, type Rows } from "./rows.ts";
import { diceIn, independentPart, partsOfFirstPool } from "./search.ts";
import { Throws } from "./throws.ts";
import { keyOf, type Known, type Part, Unknown } from "./unknown.ts";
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
  const { rerolls, explosions, asDice, place } = operation;
  const [count = 0, sides = 0, rerollUpTo = 0, explodeFrom = 0] = parts.map(Number);
  return { count, sides, rerolls, rerollUpTo, explosions, explodeFrom, asDice, place };
}

const questionOf = ({ operation, parts: [, argument] }: Unknown) => ({
  reading: (operation.kind === "apply" && operation.reading) || "",
  argument: typeof argument === "number" ? argument : undefined,
});

const keyOfAll = (parts: readonly Part[]): unknown => (parts.length === 1 ? parts[0] : parts.map(keyOf).join());

/**
 * Finds the exact odds of formulas. It settles one pool or one independent part at a time, and carries forward a chance
 * for each different formula that is left. Dice that what is left does not mention are never thrown.
 */
export class Solver {
  readonly graph: Graph;
  readonly #cases = new Map<unknown, Cases>();
  readonly #throws = new Map<unknown, Throws>();

  constructor(graph: Graph) {
    this.graph = graph;
  }

  *solve(whole: Unknown): Job<Mixture<Known>> {
    const { graph } = this;
    const settled = new Mixture<Known>();
    let open = Mixture.of(whole);
    while (open.weights.size > 0) {
      const next = new Mixture<Unknown>();
      for (const [unknown, weight] of open.weights) {
        const before = settled.weights.size;
        if (unknown.first === unknown.last) yield* this.#settle(unknown, weight, open.total, settled);
        else {
          const { of, rows, total, place } = yield* this.#nextCases(unknown);
          const outOf = open.total * total;
          const ifSettled = weight * settled.shareOf(outOf);
          const ifOpen = weight * next.shareOf(outOf);
          const steps = stepsToWeigh(outOf);
          for (const row of rows) {
            const left = graph.supposing(of, row.values, unknown);
            if (left instanceof Unknown) next.add(left, row.weight * ifOpen);
            else settled.add(left, row.weight * ifSettled);
            if (graph.work.spend(steps, place)) yield;
          }
        }
        graph.work.steps += (settled.weights.size - before) * KEEPING;
      }
      open = next;
    }
    return settled;
  }

  /** Adds the results of a formula that has one pool left, and is itself reached `weight` times in `outOf`. */
  *#settle(formula: Unknown, weight: bigint, outOf: bigint, settled: Mixture<Known>): Job<void> {
    const read = diceIn(this.graph, [formula]);
    const throws = this.#throws.get(keyOfAll(read)) ?? (yield* this.#throw(read));
    if (formula.columnIn !== throws) yield* throws.fillIn([formula]);
    const results = formula.column;
    const share = weight * settled.shareOf(outOf * throws.total);
    const steps = stepsToWeigh(settled.total);
    // Neighboring throws mostly end alike, so each run of them is weighed at once.
    let run = 0n;
    for (let row = 0; row < results.length; row++) {
      run += throws.weights[row] ?? 0n;
      if (results[row] === results[row + 1]) continue;
      settled.add(results[row] ?? 0, run * share);
      run = 0n;
      if (this.graph.work.spend(steps, throws.place)) yield;
    }
  }

  *#nextCases(whole: Unknown): Job<Cases> {
    const independent = independentPart(this.graph, whole);
    const of = independent ? [independent] : partsOfFirstPool(this.graph, whole);
    const key = keyOfAll(of);
    const cases = this.#cases.get(key) ?? (yield* independent ? this.#casesAlone(independent) : this.#casesOfParts(of));
    this.#cases.set(key, cases);
    return cases;
  }

  *#casesAlone(part: Unknown): Job<Cases> {
    const { weights, total } = yield* this.solve(part);
    const rows: Row<Known[]>[] = [];
    for (const [value, weight] of weights) rows.push({ values: [value], weight });
    return { of: [part], rows, total, place: poolIn([part]).place };
  }

  /** Throws of one pool that give these parts the same values become one case. */
  *#casesOfParts(of: Unknown[]): Job<Cases> {
    const read = diceIn(this.graph, of);
    const throws = this.#throws.get(keyOfAll(read)) ?? (yield* this.#throw(read));
    yield* throws.fillIn(of);
    const columns = of.map(({ column }) => column);
    const alike = new Map<unknown, Row<Known[]>>();
    let run = 0n;
    for (let row = 0; row < throws.weights.length; row++) {
      run += throws.weights[row] ?? 0n;
      if (columns.every((column) => column[row] === column[row + 1])) continue;
      const values = columns.map((column) => column[row] ?? 0);
      const before = alike.size;
      gather(alike, keyOfAll(values), values, run);
      run = 0n;
      if (this.graph.work.spend(alike.size > before ? KEEPING : of.length, throws.place)) yield;
    }
    return { of, rows: [...alike.values()], total: throws.total, place: throws.place };
  }

  *#throw(read: Unknown[]): Job<Throws> {
    const { graph } = this;
    const pool = poolIn(read);
    const isHand = read[0]?.operation.kind === "pool";
    const rows = yield* isHand ? handsOf(pool, graph.work) : readingsOf(pool, read.map(questionOf), graph.work);
    const throws = new Throws(graph, read, rows, pool.place);
    this.#throws.set(keyOfAll(read), throws);
    return throws;
  }
}
