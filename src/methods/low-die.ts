import { type ArmorRow, byArmor } from "../ruleset/armor-types.ts";
import { sum } from "../util/numbers.ts";
import type { AttackMethod } from "./method.ts";
import { allArmors, compare, oneThrow, targets, term, totalOf } from "./parts.ts";

/** Throw 2d6: 7 to 9 hits at a cost, and 10 or more hits cleanly. The lower die, less armor, is the damage. */
export const lowDie: AttackMethod<{ hit: number; clean: number; soak: ArmorRow }> = {
  id: "low-die",
  strings: "SHIELDS.Method.LowDie",
  numbers: { hit: 7, clean: 10, soak: byArmor(0, 1, 2, 3) },
  nextDice: oneThrow(2, 6),
  outcome({ numbers, defender, toHit, damageBonus }, { attack = [] }) {
    const roll = [term("Dice", sum(attack)), ...toHit];
    const { hit, test } = compare(roll, "atLeast", [term("Needed", numbers.hit)]);
    return {
      hit,
      test,
      damage: [term("LowerDie", Math.min(...attack)), ...damageBonus],
      soak: numbers.soak[defender.armor.type],
      remark: hit && totalOf(roll) < numbers.clean ? "SHIELDS.Method.LowDie.AtACost" : undefined,
    };
  },
  readout: ({ numbers, defender }) => [term("Soak", numbers.soak[defender.armor.type])],
  oddsTable: {
    rows: targets(0, 3),
    range: [0, 6],
    arrange: ({ numbers }, { target = 0 }) => ({ numbers: { ...numbers, soak: allArmors(target) } }),
  },
};
