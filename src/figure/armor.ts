import * as v from "valibot";
import { ARMOR_TYPES, type ArmorType, byArmor, MAX_ARMOR_DIE } from "../ruleset/armor-types.ts";
import { bonus, each, whole } from "../util/schemas.ts";

/** The kinds of damage that armor treats differently. Anything else is untyped. */
export const DAMAGE_TYPES = ["bludgeoning", "slashing", "piercing"] as const;

export const Armor = v.object({
  type: v.picklist(ARMOR_TYPES),
  /** The column of a weapon card that this armor is read on; blank for its type's. */
  column: v.string(),
  /** The armor die stops from 0 to this much. */
  die: whole(0, MAX_ARMOR_DIE),
  maxDex: v.nullable(bonus),
  against: v.object(each(DAMAGE_TYPES, () => bonus)),
});
export type Armor = v.InferOutput<typeof Armor>;

export const CLASSIC_AC = byArmor(9, 7, 5, 3);

function suit(type: ArmorType, die: number, maxDex: number | null, against: [number, number, number]): Armor {
  const [bludgeoning, slashing, piercing] = against;
  return { type, column: "", die, maxDex, against: { bludgeoning, slashing, piercing } };
}

/** What stands for each type when nothing more is known: no armor, leather, chain mail and full plate. */
export const TYPICAL_ARMOR: Record<ArmorType, Armor> = {
  none: suit("none", 0, null, [0, 0, 0]),
  leather: suit("leather", 2, 6, [-1, -1, 0]),
  chain: suit("chain", 5, 2, [1, -2, 2]),
  plate: suit("plate", 8, 1, [1, -3, 0]),
};

/** A d6 serves wherever its faces split into equal bands. */
export function armorDieSides(die: number): number {
  return 6 % (die + 1) === 0 ? 6 : die + 1;
}

export function armorStops(die: number, face: number): number {
  return Math.floor(((face - 1) * (die + 1)) / armorDieSides(die));
}
