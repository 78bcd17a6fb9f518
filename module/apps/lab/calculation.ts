import { inSlices, runSlice } from "../../foundry/slices.ts";
import { t } from "../../foundry/notify.ts";
import type { Page } from "./page.ts";
import type { Compared } from "./rulesets.ts";
import type { Findings } from "./tables.ts";

const NOTHING: Findings = { faults: [], tables: {} };

/** Works out a page's findings. Those that take longer than a frame go on in the background, until the next are wanted. */
export class Calculation {
  #latest: { page: Page; findings: Findings; isDrawn: boolean } | null = null;
  #working: AbortController | null = null;

  get isWorking(): boolean {
    return this.#working !== null;
  }

  /** The findings to draw. While `isWorking` they are the page's last ones, and `redraw` is called when the new arrive. */
  findings(page: Page, compared: Compared[], redraw: () => unknown): Findings {
    const latest = this.#latest?.page === page ? this.#latest : null;
    if (latest?.isDrawn === false) {
      latest.isDrawn = true;
      return latest.findings;
    }
    this.stop();
    const job = page.findings(compared);
    const first = runSlice(job);
    this.#latest = { page, findings: first.done ? first.value : (latest?.findings ?? NOTHING), isDrawn: true };
    if (!first.done) {
      this.#working = new AbortController();
      void inSlices(job, this.#working.signal).then((findings) => findings && this.#arrive(page, findings, redraw));
    }
    return this.#latest.findings;
  }

  /** Gives up, and has the page say so. */
  cancel(page: Page, redraw: () => unknown): void {
    if (this.isWorking) this.#arrive(page, { ...NOTHING, prompt: t("SHIELDS.Odds.Lab.Canceled") }, redraw);
  }

  stop(): void {
    this.#working?.abort();
    this.#working = null;
  }

  #arrive(page: Page, findings: Findings, redraw: () => unknown): void {
    this.stop();
    this.#latest = { page, findings, isDrawn: false };
    redraw();
  }
}
