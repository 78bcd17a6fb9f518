import type { Place } from "../../methods/language/mistake.ts";
import type { Job } from "../../util/job.ts";
import type { Graph } from "./graph.ts";
import type { Rows } from "./rows.ts";
import { type Known, Unknown } from "./unknown.ts";

/** A cell is kept as well as worked out. */
const STEPS_PER_CELL = 2;

/**
 * The different throws of one pool, as a spreadsheet would hold them: a row for each, and a column for each formula that
 * reads the pool alone. A column is filled in once, however many armors or cases need it.
 */
export class Throws {
  readonly weights: bigint[];
  readonly total: bigint;
  readonly place: Place;
  readonly #graph: Graph;
  readonly #read: { unknown: Unknown; column: Known[] }[];

  /** Each row holds a value for each of `read`. */
  constructor(graph: Graph, read: Unknown[], { rows, total }: Rows<readonly Known[]>, place: Place) {
    this.#graph = graph;
    this.weights = rows.map(({ weight }) => weight);
    this.total = total;
    this.place = place;
    this.#read = read.map((unknown, at) => ({ unknown, column: rows.map(({ values }) => values[at] ?? 0) }));
  }

  /** Gives each formula its `column` in this table. A formula holds one at a time. */
  *fillIn(formulas: readonly Unknown[]): Job<void> {
    for (const { unknown, column } of this.#read) {
      unknown.column = column;
      unknown.columnIn = this;
    }
    const missing: Unknown[] = [];
    const pass = this.#graph.newPass();
    for (const formula of formulas) this.#listMissing(formula, pass, missing);
    const { work } = this.#graph;
    const steps = this.weights.length * STEPS_PER_CELL;
    work.expect(missing.length * steps, this.place);
    for (const unknown of missing) {
      unknown.column = this.#columnOf(unknown);
      unknown.columnIn = this;
      if (work.spend(steps, this.place)) yield;
    }
  }

  #listMissing(unknown: Unknown, pass: number, missing: Unknown[]): void {
    if (unknown.columnIn === this || unknown.pass === pass) return;
    unknown.pass = pass;
    for (const part of unknown.parts) if (part instanceof Unknown) this.#listMissing(part, pass, missing);
    missing.push(unknown);
  }

  #columnOf({ operation, parts }: Unknown): Known[] {
    const graph = this.#graph;
    const columns = parts.map((part) => (part instanceof Unknown ? part.column : null));
    const values = parts.map((part) => (part instanceof Unknown ? 0 : part));
    const results: Known[] = [];
    for (let row = 0; row < this.weights.length; row++) {
      // A row that has the same values as the last has the same result.
      let isNew = row === 0;
      for (let at = 0; at < columns.length; at++) {
        const value = columns[at]?.[row];
        if (value === undefined || value === values[at]) continue;
        values[at] = value;
        isNew = true;
      }
      results.push(isNew ? graph.resultOf(operation, values) : (results[row - 1] ?? 0));
    }
    return results;
  }
}
