import type { Job } from "../../src/util/job.ts";

/** A slice leaves room in each frame for the page to answer and paint. */
const SLICE_MS = 8;

/** Works at a job for one slice, and says whether that finished it. */
export function runSlice<Result>(job: Job<Result>): IteratorResult<void, Result> {
  const until = performance.now() + SLICE_MS;
  let step = job.next();
  while (!step.done && performance.now() < until) step = job.next();
  return step;
}

/** Runs a job a slice at a time, starting once the present event is over. Gives null if `signal` cancels it. */
export async function inSlices<Result>(job: Job<Result>, signal: AbortSignal): Promise<Result | null> {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve));
    if (signal.aborted) return null;
    const step = runSlice(job);
    if (step.done) return step.value;
  }
}
