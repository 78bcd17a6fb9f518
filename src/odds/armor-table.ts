import { blowOf } from "../attack/blow.ts";
import { type Figure, plainFigure } from "../figure/figure.ts";
import { type Weapon, weaponFrom } from "../figure/weapon.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import type { Job } from "../util/job.ts";
import { type AttackOdds, BlowOdds, type Distribution, oddsOf } from "./attack.ts";
import { armorsFor, wearerOf } from "./columns.ts";

/** Who strikes, and with what. Unless given, it is nobody in particular with a plain d6 weapon. */
export interface Striker {
  attacker?: Figure;
  weapon?: Weapon;
}

export interface ArmorOdds extends AttackOdds {
  /** An armor type, or an added column. */
  armor: string;
  /** `costsOf` gives it as the chance of each amount of damage. */
  distribution: Distribution;
}

/** The exact odds of one attack against each armor, worn with no shield. Throws a mistake that the rule can run into. */
export function* armorTable(ruleset: Ruleset, striker: Striker = {}, odds = new BlowOdds()): Job<ArmorOdds[]> {
  const { attacker = plainFigure("none", ruleset), weapon = weaponFrom({}, ruleset) } = striker;
  const rows: ArmorOdds[] = [];
  for (const armor of armorsFor(weapon, ruleset)) {
    const blow = blowOf({ attacker, weapon, defender: wearerOf(armor, ruleset) }, ruleset);
    const distribution = yield* odds.distributionOf(blow);
    const { hit, damagePerAttack, damagePerHit } = oddsOf(blow, distribution);
    rows.push({ armor, hit, damagePerAttack, damagePerHit, distribution });
  }
  return rows;
}
