import { type ArmorRow, byArmor } from "../ruleset/armor-types.ts";
import type { AttackMethod } from "./method.ts";
import {
  anyDieForDamage,
  compare,
  facesAt,
  guardOf,
  oneThrow,
  tableOfTargets,
  targetFor,
  targets,
  term,
} from "./parts.ts";

/** Throw 3d6. Any two must reach the armor's number, and the third is the damage. */
export const threeDice: AttackMethod<{ target: ArmorRow }> = {
  id: "three-dice",
  strings: "SHIELDS.Method.ThreeDice",
  numbers: { target: byArmor(8, 9, 10, 11) },
  nextDice: oneThrow(3, 6),
  choices: anyDieForDamage,
  outcome: (blow, { attack = [] }, choice) => ({
    ...compare([term("Dice", facesAt(attack, choice.hit)), ...blow.toHit], "atLeast", [targetFor(blow)]),
    damage: [term("DamageDie", facesAt(attack, choice.damage)), ...blow.damageBonus],
  }),
  readout: (blow) => [term("HitOnAtLeast", targetFor(blow).value + guardOf(blow))],
  oddsTable: tableOfTargets(targets(2, 12), [2, 12]),
};
