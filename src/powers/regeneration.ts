import type { Figure } from "../figure/figure.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import { costOfRoll } from "../ruleset/tracks.ts";

const MEAN_OF_A_DIE = 3.5;

/** The marks that come back in a round. Other tracks count the hit points as the nearest number of dice. */
export const regenerationOf = ({ regeneration: { amount } }: Pick<Figure, "regeneration">, ruleset: Ruleset): number =>
  costOfRoll(amount, Math.round(amount / MEAN_OF_A_DIE), ruleset);
