import * as v from "valibot";
import { count } from "../util/schemas.ts";
import { SECONDS_IN } from "../util/time.ts";
import { type Expedition, expeditionAt, SETTING_OUT, StoredExpedition } from "./expedition.ts";

const STEPS_KEPT = 12;

/** What Take back needs in order to undo one click. */
const Step = v.object({
  before: StoredExpedition,
  /** The seconds by which it moved the world clock. */
  passed: v.optional(count),
  /** The UUID of the gear that it used up. */
  spent: v.optional(v.string()),
  /** The card that it posted, in a step that version 0.1 stored. */
  message: v.optional(v.string()),
});
type Step = v.InferOutput<typeof Step>;
export type SideEffects = Omit<Step, "before">;

/** An expedition, and the clicks that led to it. */
export const History = v.object({
  now: v.fallback(StoredExpedition, SETTING_OUT),
  steps: v.fallback(v.array(Step), []),
  /** Counts the times that it was stored, which names the next job for a tab to claim. */
  serial: v.fallback(count, 0),
});
export type History = v.InferOutput<typeof History>;

/** A history at a time on the world clock. Steps that have no times are given them, working back from this one. */
export function historyAt({ now, steps, serial }: History, time: number): History & { now: Expedition } {
  const timed: Step[] = [];
  let [turn, then] = [now.turn, time];
  for (const step of steps.toReversed()) {
    const passed = turn > step.before.turn ? SECONDS_IN.turns : 0;
    [turn, then] = [step.before.turn, then - passed];
    const hasTimes = step.before.startedAt !== undefined;
    timed.unshift(hasTimes ? step : { ...step, passed, before: expeditionAt(step.before, then) });
  }
  return { now: expeditionAt(now, time), steps: timed, serial };
}

export function withStep({ now: before, steps, serial }: History, now: Expedition, sideEffects: SideEffects): History {
  return { now, steps: [...steps, { before, ...sideEffects }].slice(-STEPS_KEPT), serial };
}
