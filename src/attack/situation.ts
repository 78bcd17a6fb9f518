import * as v from "valibot";
import { bonus } from "../util/schemas.ts";

export const TOGGLES = ["backstab", "charge", "cover"] as const;
export const RANGE_BANDS = ["short", "medium", "long"] as const;
export type RangeBand = (typeof RANGE_BANDS)[number];

/** What a Shift-click says about one blow, besides the typed modifier. The ruleset's rulings say what each is worth. */
export const Situation = v.object({
  backstab: v.boolean(),
  charge: v.boolean(),
  cover: v.boolean(),
  range: v.picklist(["", ...RANGE_BANDS]),
  damage: bonus,
});
export type Situation = v.InferOutput<typeof Situation>;

export const NO_SITUATION: Situation = { backstab: false, charge: false, cover: false, range: "", damage: 0 };

/** The band that a distance falls in. Blank if the weapon gives no ranges. */
export function rangeBandOf(distance: number, ends: Record<RangeBand, number | null>): RangeBand | "beyond" | "" {
  const given = RANGE_BANDS.filter((band) => ends[band] !== null);
  return given.find((band) => distance <= (ends[band] ?? 0)) ?? (given.length > 0 ? "beyond" : "");
}

/** A bonus that a book gives on a d20, in the pips of a method with this step. It rounds away from zero. */
export const inSteps = (onD20: number, step: number): number => Math.sign(onD20) * Math.ceil(Math.abs(onD20) / step);
