import { Refusal } from "./phrase.ts";

/** Long work that pauses often, so that whoever runs it decides how long to work at a stretch, and when to give up. */
export type Job<Result> = Generator<void, Result, void>;

/** Runs a job to its end without a break. */
export function finish<Result>(job: Job<Result>): Result {
  let step = job.next();
  while (!step.done) step = job.next();
  return step.value;
}

/** A job's result, or the refusal that stood in its way. */
export function* orRefused<Result>(job: Job<Result>): Job<Result | Refusal> {
  try {
    return yield* job;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
