import { t } from "../../foundry/notify.ts";

const PATIENCE_MS = 5000;

/** For one call. It is less than a step's, so that what a step has borrowed is given back before the next begins. */
const CALL_SECONDS = 10;
export const STEP_SECONDS = 30;

/** Thrown by a step that would harm this world, or that play has disturbed. */
export class Skipped extends Error {}

/** Whether something comes true in time, since a write may still be on its way. */
export async function comesTrue(test: () => unknown, patience = PATIENCE_MS): Promise<boolean> {
  const deadline = Date.now() + patience;
  while (!test() && Date.now() < deadline) await new Promise((resume) => setTimeout(resume, 25));
  return Boolean(test());
}

export async function expectOf(read: () => unknown, wanted: unknown): Promise<void> {
  if (await comesTrue(() => read() === wanted)) return;
  throw new Error(t("SHIELDS.SelfCheck.Wrong", { wanted: String(wanted), found: String(read()) }));
}

/** Gives up on a call that never ends, which would otherwise cost the report and the clearing up. */
export async function inTime<Result>(work: Result, seconds = CALL_SECONDS): Promise<Awaited<Result>> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(new Error(t("SHIELDS.SelfCheck.NoEnd", { seconds }))), seconds * 1000);
  });
  try {
    return await Promise.race([work, late]);
  } finally {
    clearTimeout(timer);
  }
}
