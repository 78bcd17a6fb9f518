import type { Simulation } from "../../../src/odds/encounter.ts";
import type { Job } from "../../../src/util/job.ts";
import { sum } from "../../../src/util/numbers.ts";
import { inSlices } from "../../foundry/slices.ts";

const REPORT_EVERY_MS = 250;

/** Simulations that take turns in the page's idle moments. */
export class Run {
  readonly #simulations: Simulation[];
  readonly #stopping = new AbortController();

  constructor(simulations: Simulation[]) {
    this.#simulations = simulations;
  }

  get running(): boolean {
    return !this.#stopping.signal.aborted;
  }

  get fought(): number {
    return sum(this.#simulations.map(({ tally }) => tally.fights));
  }

  stop(): void {
    this.#stopping.abort();
  }

  /** Reports as it starts, now and then, and when it ends or is stopped. */
  async play(report: () => Promise<unknown>): Promise<void> {
    await report();
    const reporting = setInterval(() => void report(), REPORT_EVERY_MS);
    try {
      await inSlices(this.#takeTurns(), this.#stopping.signal);
    } finally {
      clearInterval(reporting);
      this.stop();
      await report();
    }
  }

  *#takeTurns(): Job<void> {
    const waiting = [...this.#simulations];
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      if (!next.advance(() => false)) waiting.push(next);
      yield;
    }
  }
}
