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
  readonly #columns = new Map<Unknown, Known[]>();

  /** Each row holds a value for each of `read`. */
  constructor(graph: Graph, read: Unknown[], { rows, total }: Rows<readonly Known[]>, place: Place) {
    this.#graph = graph;
    this.weights = rows.map(({ weight }) => weight);
    this.total = total;
    this.place = place;
    for (const [at, unknown] of read.entries()) this.#columns.set(unknown, rows.map(({ values }) => values[at] ?? 0));
  }

  *columnsOf(formulas: readonly Unknown[]): Job<Known[][]> {
    const missing = new Set<Unknown>();
    const note = (unknown: Unknown) => {
      if (this.#columns.has(unknown) || missing.has(unknown)) return;
      for (const part of unknown.parts) if (part instanceof Unknown) note(part);
      missing.add(unknown);
    };
    formulas.forEach(note);
    const { work } = this.#graph;
    const steps = this.weights.length * STEPS_PER_CELL;
    work.expect(missing.size * steps, this.place);
    for (const unknown of missing) {
      this.#columns.set(unknown, this.#fill(unknown));
      if (work.spend(steps, this.place)) yield;
    }
    return formulas.map((formula) => this.#columns.get(formula) ?? []);
  }

  #fill({ operation, parts }: Unknown): Known[] {
    const columns = parts.map((part) => (part instanceof Unknown ? this.#columns.get(part) : undefined));
    const values = parts.map((part) => (part instanceof Unknown ? 0 : part));
    return this.weights.map((_, row) => {
      for (let at = 0; at < columns.length; at++) {
        const column = columns[at];
        if (column) values[at] = column[row] ?? 0;
      }
      return this.#graph.resultOf(operation, values);
    });
  }
}
