import type { Figure } from "../figure/figure.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import { marksPerUnit, smallestStep } from "../ruleset/tracks.ts";
import { clamp } from "../util/numbers.ts";
import { Refusal } from "../util/phrase.ts";
import { MAX_BONUS, MAX_VITALITY } from "../util/schemas.ts";
import { changeForMaximum, type MaximumChange, maximumOf } from "./maximum.ts";
import type { ReceiptDraft } from "./receipt.ts";
import { marksLeft, type Tally } from "./tally.ts";

/** Vitality as a token's bar and modules see it. A bar drops fractions, so it counts thirds while near misses are in play. */
export function barOf(figure: Figure, tally: Tally, ruleset: Ruleset): { value: number; max: number } {
  const [max, step] = [maximumOf(figure, ruleset), smallestStep(ruleset)];
  return { value: Math.ceil(marksLeft(tally, ruleset.track, max) / step), max: Math.ceil(max / step) };
}

/** A macro may give a number as text, as it may for any other field. Null if it gave none. */
function numberFrom(given: unknown): number | null {
  if (given === undefined || given === null || given === "") return null;
  const number = typeof given === "string" || typeof given === "number" ? Number(given) : NaN;
  if (!Number.isFinite(number)) throw new Refusal("SHIELDS.Refusal.BadVitality", { text: JSON.stringify(given) });
  return Math.round(number);
}

function checkMaximum(max: number, ruleset: Ruleset): void {
  const { track } = ruleset;
  const most = track === "hp" ? MAX_VITALITY : (MAX_BONUS * marksPerUnit(track)) / smallestStep(ruleset);
  if (max < 1 || max > most) throw new Refusal("SHIELDS.Refusal.MaximumOutOfRange", { value: max, most });
}

/**
 * The one way that vitality is set: what must change for `barOf` to give what is asked. Whichever half is not asked for
 * is left to follow, and a value is kept between 0 and the maximum.
 */
export function settingOf(
  asked: { value?: unknown; max?: unknown },
  figure: Figure,
  tally: Tally,
  ruleset: Ruleset,
): { stats: MaximumChange; draft: Omit<ReceiptDraft, "row"> | null } {
  const [value, askedMax] = [numberFrom(asked.value), numberFrom(asked.max)];
  const [{ track }, step, before] = [ruleset, smallestStep(ruleset), maximumOf(figure, ruleset)];
  const max = askedMax === null ? before : askedMax * step;
  if (askedMax !== null && max !== before) checkMaximum(askedMax, ruleset);
  const stats = max === before ? {} : changeForMaximum(figure, ruleset, max);
  const left = marksLeft(tally, track, max);
  const wanted = value === null ? left : clamp(value * step, 0, max);
  if (Math.ceil(wanted / step) === Math.ceil(left / step)) return { stats, draft: null };
  return { stats, draft: { act: wanted < left ? "wound" : "heal", marks: Math.abs(wanted - left), track, max } };
}
