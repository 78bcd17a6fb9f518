import { sum } from "../../../src/util/numbers.ts";
import type { Simulation } from "../../../src/odds/encounter.ts";

/** In milliseconds. A slice leaves room in each frame for the page to answer and paint. */
const SLICE = 10;
const REPORT_EVERY = 250;

/** Simulations that take turns in the page's idle moments. */
export class Run {
  running = true;
  readonly #simulations: Simulation[];

  constructor(simulations: Simulation[]) {
    this.#simulations = simulations;
  }

  get fought(): number {
    return sum(this.#simulations.map(({ tally }) => tally.fights));
  }

  /** Reports as it starts, now and then, and when it ends or is stopped. */
  async play(report: () => Promise<unknown>): Promise<void> {
    const waiting = [...this.#simulations];
    let reported = -Infinity;
    for (let next = waiting.shift(); next && this.running; next = waiting.shift()) {
      const until = performance.now() + SLICE;
      if (!next.advance(() => performance.now() < until)) waiting.push(next);
      if (until - reported > REPORT_EVERY) {
        reported = until;
        await report();
      }
      await new Promise((resolve) => setTimeout(resolve));
    }
    this.running = false;
    await report();
  }
}
