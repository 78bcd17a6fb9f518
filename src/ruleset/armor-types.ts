import * as v from "valibot";
import { bonus, each } from "../util/schemas.ts";

export const ARMOR_TYPES = ["none", "leather", "chain", "plate"] as const;
export type ArmorType = (typeof ARMOR_TYPES)[number];

/** One number for each armor type. */
export const ArmorRow = v.strictObject(each(ARMOR_TYPES, () => bonus));
export type ArmorRow = v.InferOutput<typeof ArmorRow>;

export function byArmor(none: number, leather: number, chain: number, plate: number): ArmorRow {
  return { none, leather, chain, plate };
}

export const MAX_ARMOR_DIE = 99;
