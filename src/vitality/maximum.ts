import { abilityBonusesOf } from "../methods/ability-bonuses.ts";
import type { Figure } from "../figure/figure.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import { marksPerUnit } from "../ruleset/tracks.ts";

function hitPoints(figure: Figure, ruleset: Ruleset): number {
  const dice = Math.ceil(figure.hitDice.count);
  // A poor Con leaves at least one point for each die.
  return Math.max(Math.min(figure.hp, dice), figure.hp + dice * abilityBonusesOf(figure, ruleset).perHitDie);
}

function wholeHits(dice: number, { hitsScale, rulings }: Ruleset): number {
  if (hitsScale === "perDie") return Math.ceil(dice);
  return hitsScale === "table" && dice > 2 ? Math.ceil(dice * rulings.hitsPerDie) : dice * 2;
}

function thirdsOfHits({ hitDice: { count, modifier }, overrides }: Figure, ruleset: Ruleset): number {
  const third = marksPerUnit("hits");
  if (overrides.hits !== null) return overrides.hits * third;
  if (!ruleset.options.nearMiss) return wholeHits(count, ruleset) * third;
  return (count < 1 && ruleset.hitsScale === "perDie" ? 1 : wholeHits(count, ruleset) * third) + modifier;
}

function points({ hitDice: { count, modifier }, overrides }: Figure, { pointsPerDie }: Ruleset): number {
  return overrides.points ?? Math.floor(count * pointsPerDie) + modifier;
}

/** A figure's full vitality on the ruleset's track, in marks. */
export function maximumOf(figure: Figure, ruleset: Ruleset): number {
  return Math.max(1, { hp: hitPoints, hits: thirdsOfHits, points }[ruleset.track](figure, ruleset));
}
