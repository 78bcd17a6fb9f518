import { type ArmorRow, byArmor } from "../ruleset/armor-types.ts";
import { sum } from "../util/numbers.ts";
import { standardHit } from "../ruleset/tracks.ts";
import type { AttackMethod } from "./method.ts";
import { damageDice, rollUnder, rollUnderReadout, tableOfTargets, targets, term, totalOf } from "./parts.ts";

/** Throw 2d6 at or under the armor's number for one standard hit, which on hit points is a d6. */
export const flat2d6: AttackMethod<{ target: ArmorRow }> = {
  id: "flat-2d6",
  strings: "SHIELDS.Method.Flat2d6",
  numbers: { target: byArmor(8, 7, 6, 5) },
  traits: ["fixedDamage", "nearMiss"],
  nextDice(blow, { attack, damage }) {
    if (!attack) return { role: "attack", count: 2, sides: 6 };
    const needsDie = !damage && blow.ruleset.track === "hp" && rollUnder(blow, attack).hit;
    return needsDie ? damageDice({ count: 1, sides: 6 }) : null;
  },
  outcome(blow, { attack = [], damage }) {
    const { hit, test } = rollUnder(blow, attack);
    return {
      hit,
      test,
      damage: [term("StandardHit", damage ? sum(damage) : standardHit(blow.ruleset))],
      nearMiss: blow.ruleset.options.nearMiss && sum(attack) === totalOf(test.target) + 1,
    };
  },
  readout: rollUnderReadout,
  oddsTable: tableOfTargets(targets(5, 8), [2, 12]),
};
