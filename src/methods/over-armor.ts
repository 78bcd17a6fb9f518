import { type ArmorRow, byArmor } from "../ruleset/armor-types.ts";
import { sum } from "../util/numbers.ts";
import type { AttackMethod } from "./method.ts";
import { compare, guardOf, oneThrow, tableOfTargets, targetFor, term, totalOf } from "./parts.ts";

/** Throw a d20 above the armor's number. The excess is the damage. */
export const overArmor: AttackMethod<{ target: ArmorRow }> = {
  id: "over-armor",
  strings: "SHIELDS.Method.OverArmor",
  numbers: { target: byArmor(10, 12, 14, 16) },
  nextDice: oneThrow(1, 20),
  outcome(blow, { attack = [] }) {
    const roll = [term("Die", sum(attack)), term("Matrix", blow.attacker.matrixBonus), ...blow.toHit];
    const target = targetFor(blow);
    return {
      ...compare(roll, "above", [target]),
      damage: [term("Excess", totalOf(roll) - target.value), ...blow.damageBonus],
    };
  },
  readout: (blow) => [
    term("HitAbove", targetFor(blow).value + guardOf(blow)),
    term("AttackBonus", blow.attacker.matrixBonus),
  ],
  oddsTable: tableOfTargets(
    [10, 12, 14, 16].map((target) => ({ target })),
    [0, 20],
  ),
};
