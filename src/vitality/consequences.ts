import * as v from "valibot";
import { CONDITIONS } from "../figure/conditions.ts";
import { Bonuses } from "../figure/power.ts";
import { sum } from "../util/numbers.ts";
import { count, whole } from "../util/schemas.ts";

/** What a row does beyond its wound. It is part of the row's receipt, so that Undo takes all of it back. */

/** Something that stays on a figure. Foundry shows it as an active effect. */
export const Effect = v.object({
  /** The spell or item that caused it. Blank for a blow, which may be a secret. */
  source: v.string(),
  condition: v.picklist(["", ...CONDITIONS]),
  bonuses: Bonuses,
  light: count,
  /** On the world's clock. With no seconds, it lasts until cured. */
  start: v.number(),
  seconds: v.nullable(count),
});
export type Effect = v.InferOutput<typeof Effect>;

/** A figure's numbers as they are stored, which is as if it had never been drained. */
export const Undrained = v.object({ level: count, hp: count, xp: count });
export type Undrained = v.InferOutput<typeof Undrained>;

/** Nothing is written to the level or experience: what was lost is worked out from the drains that stand. */
export const Drain = v.object({ ...Undrained.entries, levels: whole(1, 999) });
export type Drain = v.InferOutput<typeof Drain>;

export const Consequences = v.object({
  effects: v.array(Effect),
  cures: v.array(v.picklist(CONDITIONS)),
  slays: v.boolean(),
  drain: v.nullable(Drain),
});
export type Consequences = v.InferOutput<typeof Consequences>;

/** A save against a power. The die is 0 where the GM decided it. */
export const SaveResult = v.object({ die: whole(0, 20), made: v.boolean() });
export type SaveResult = v.InferOutput<typeof SaveResult>;

export const endOf = ({ start, seconds }: Effect): number => (seconds === null ? Infinity : start + seconds);

export const levelsDrained = (drains: readonly Drain[]): number => sum(drains.map(({ levels }) => levels));
