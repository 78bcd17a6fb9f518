import { readHitDice } from "../../../src/figure/hit-dice.ts";
import type { Blow } from "../../../src/methods/method.ts";
import { plainBlow } from "../../../src/odds/by-armor.ts";
import { ARMOR_TYPES, type ArmorType } from "../../../src/ruleset/armor-types.ts";
import type { Ruleset } from "../../../src/ruleset/ruleset.ts";

/** Who strikes whom in the Workshop's odds, its trial attack and Fit, as typed. */
export interface Matchup {
  hitDice: string;
  weapon: string;
  armor: ArmorType;
}

export const USUAL_MATCHUP: Matchup = { hitDice: "1", weapon: "1d6", armor: "none" };

export function withTyped(matchup: Matchup, part: string, text: string): Matchup {
  if (part === "armor") return { ...matchup, armor: ARMOR_TYPES.find((type) => type === text) ?? "none" };
  return { ...matchup, [part]: text };
}

/** Throws a refusal if the hit dice or the weapon cannot be read. */
export const blowUnder = (ruleset: Ruleset, { hitDice, weapon, armor }: Matchup): Blow =>
  plainBlow(ruleset, armor, readHitDice(hitDice.trim() || USUAL_MATCHUP.hitDice), { damage: weapon.trim() });
