import { ARMOR_TYPES, type ArmorType } from "../ruleset/armor-types.ts";
import { plainFigure } from "../figure/figure.ts";
import type { Blow, Rolled } from "../methods/method.ts";
import { methodNamed } from "../methods/registry.ts";
import type { Phrase } from "../util/phrase.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import { blowOf, type Matchup } from "./blow.ts";
import { ARMOR_ROLE, replayDice, resolve } from "./resolve.ts";

/** An attack with no target, read against nobody in particular. */
export function blowAtPlain(swing: Omit<Matchup, "defender">, type: ArmorType, ruleset: Ruleset): Blow {
  return blowOf({ ...swing, defender: plainFigure(type, ruleset) }, ruleset);
}

/** What an untargeted roll would hit: a phrase, or the armor types. */
export function reachOf(swing: Omit<Matchup, "defender">, stored: Rolled, ruleset: Ruleset): Phrase | ArmorType[] {
  const own = methodNamed(ruleset.method).reach?.(blowAtPlain(swing, "none", ruleset), stored);
  if (own) return own;
  const reached: ArmorType[] = [];
  for (const type of ARMOR_TYPES) {
    const blow = blowAtPlain(swing, type, ruleset);
    const { rolled, missing } = replayDice(blow, stored);
    if (missing && missing.role !== ARMOR_ROLE) return { key: "SHIELDS.Reach.Unknown" };
    if (resolve(blow, rolled).hit) reached.push(type);
  }
  return reached.length > 0 ? reached : { key: "SHIELDS.Reach.Nothing" };
}
