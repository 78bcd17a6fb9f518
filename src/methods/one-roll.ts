import { type ArmorRow, byArmor } from "../ruleset/armor-types.ts";
import type { AttackMethod } from "./method.ts";
import { oneThrow, rollUnder, rollUnderReadout, tableOfTargets, targets, term } from "./parts.ts";

/** Throw 2d6 at or under the armor's number. The higher die is the damage. */
export const oneRoll: AttackMethod<{ target: ArmorRow }> = {
  id: "one-roll",
  strings: "SHIELDS.Method.OneRoll",
  numbers: { target: byArmor(7, 6, 5, 4) },
  scales: {
    standard: { numbers: { target: byArmor(7, 6, 5, 4) } },
    generous: { numbers: { target: byArmor(8, 7, 6, 5) } },
    // Light, medium and heavy: no armor counts as light.
    weights: { numbers: { target: byArmor(7, 7, 6, 5) }, shield: "defend" },
  },
  nextDice: oneThrow(2, 6),
  outcome: (blow, { attack = [] }) => ({
    ...rollUnder(blow, attack),
    damage: [term("HigherDie", Math.max(...attack)), ...blow.damageBonus],
  }),
  readout: rollUnderReadout,
  oddsTable: tableOfTargets(targets(3, 8), [2, 12]),
};
