const lines = new WeakMap<object, Promise<unknown>>();

/** Runs the jobs that concern one thing in turn, so that each sees what the last one wrote. A failure stops only its own job. */
export function inTurn<Result>(concern: object, job: () => Promise<Result>): Promise<Result> {
  const done = (lines.get(concern) ?? Promise.resolve()).then(job, job);
  lines.set(concern, done);
  return done;
}

const CARDS = {};

/** The active GM's one queue for cards and wounds. No job in it waits on a person. */
export const enqueue = <Result>(job: () => Promise<Result>): Promise<Result> => inTurn(CARDS, job);
