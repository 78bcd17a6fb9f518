import { type ArmorRow, byArmor } from "../ruleset/armor-types.ts";
import { sum } from "../util/numbers.ts";
import type { AttackMethod } from "./method.ts";
import { oneThrow, rollUnder, rollUnderReadout, tableOfTargets, targets, term, totalOf } from "./parts.ts";

/** Throw 2d6 at or under the armor's number: 3 points on exactly that number, else 1 on a 2 or 3, else 2. */
export const graded: AttackMethod<{ target: ArmorRow; exact: number; solid: number; glancing: number }> = {
  id: "graded",
  strings: "SHIELDS.Method.Graded",
  numbers: { target: byArmor(8, 7, 6, 5), exact: 3, solid: 2, glancing: 1 },
  traits: ["fixedDamage"],
  nextDice: oneThrow(2, 6),
  outcome(blow, { attack = [] }) {
    const { hit, test } = rollUnder(blow, attack);
    const { exact, solid, glancing } = blow.numbers;
    if (sum(attack) === totalOf(test.target)) return { hit, test, damage: [term("ExactHit", exact)] };
    return { hit, test, damage: [sum(attack) <= 3 ? term("GlancingHit", glancing) : term("SolidHit", solid)] };
  },
  readout: rollUnderReadout,
  refuses: ({ track, pointsPerDie }) =>
    track === "points" && pointsPerDie === 3 ? null : "SHIELDS.Method.Graded.NeedsPoints",
  oddsTable: tableOfTargets(targets(5, 8), [2, 12]),
};
