import * as v from "valibot";
import { type Track, TRACKS } from "../ruleset/ruleset.ts";
import { count, each } from "../util/schemas.ts";
import { CONDITIONS } from "../figure/conditions.ts";
import { Drain, Effect } from "./consequences.ts";

/** What one row really did, given all the rows that stand before it. Its card says this. */
export const Outcome = v.object({
  /** Negative for healing. */
  took: v.number(),
  /** The shield that it splintered. */
  shield: v.nullable(v.string()),
  /** What its victim had left just after it. */
  left: v.optional(count, 0),
  fells: v.optional(v.boolean(), false),
  /** The save against death, if it called for one and that has been rolled. */
  deathSave: v.optional(v.nullable(v.object({ die: count, made: v.boolean() })), null),
});
export type Outcome = v.InferOutput<typeof Outcome>;

/** What a figure's receipts add up to. Folds store it, so a field added after the first release needs a default. */
export const Tally = v.object({
  taken: v.object(each(TRACKS, () => count)),
  /** Wounds that a shrunken maximum had no room for. They count again as the maximum grows past `max`. */
  overflow: v.optional(v.array(v.object({ track: v.picklist(TRACKS), marks: count, max: count })), []),
  /** Where it fell. Down on one track is down on all. `saveOn` is the row on which it has yet to save against death. */
  down: v.nullable(v.object({ track: v.picklist(TRACKS), max: count, saveOn: v.nullable(v.string()) })),
  /** The row that broke each splintered shield. */
  splintered: v.record(v.string(), v.string()),
  /** How much of what has been taken will not regenerate. */
  burns: v.optional(v.object(each(TRACKS, () => count)), () => each(TRACKS, () => 0)),
  /** Those that have not been cured, whether or not their time has run out, since the clock can be wound back. */
  effects: v.optional(v.record(v.string(), Effect), {}),
  /** By receipt. They also lift conditions that were set by hand, of which the ledger knows nothing. */
  cures: v.optional(v.record(v.string(), v.array(v.picklist(CONDITIONS))), {}),
  drains: v.optional(v.array(Drain), []),
  rows: v.record(v.string(), Outcome),
});
export type Tally = v.InferOutput<typeof Tally>;

export const UNHURT: Tally = v.parse(Tally, { taken: each(TRACKS, () => 0), down: null, splintered: {}, rows: {} });

export const isDead = ({ down }: Tally): boolean => down !== null && down.saveOn === null;

/** How much of a track's overflow this maximum has room for. */
export function overflowWithin({ overflow }: Tally, track: Track, max: number): number {
  const over = overflow.find((entry) => entry.track === track);
  return over ? Math.min(over.marks, Math.max(0, max - over.max)) : 0;
}

/** Only a wound fells, so a figure whose maximum has shrunk below its wounds still stands on one mark. */
export function marksLeft(tally: Tally, track: Track, max: number): number {
  return tally.down ? 0 : Math.max(1, max - tally.taken[track] - overflowWithin(tally, track, max));
}

export const regenerable = ({ taken, burns }: Tally, track: Track): number => taken[track] - burns[track];
