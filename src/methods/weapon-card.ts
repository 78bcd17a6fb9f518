import { clamp } from "../util/numbers.ts";
import { CHART_COLUMNS, dieNeeded } from "../figure/weapon.ts";
import type { AttackMethod } from "./method.ts";
import { allArmors, anyDieForDamage, compare, facesAt, oneThrow, secret, targets, term, totalOf } from "./parts.ts";

/** Throw 2d6. Either die must reach the card's number for the armor, and the other is read on its damage chart. */
export const weaponCard: AttackMethod = {
  id: "weapon-card",
  strings: "SHIELDS.Method.WeaponCard",
  numbers: {},
  traits: ["charts"],
  step: 3,
  nextDice: oneThrow(2, 6),
  choices: anyDieForDamage,
  outcome({ weapon, defender, toHit, damageBonus }, { attack = [] }, choice) {
    const needed = secret("Armor", dieNeeded(weapon, defender.armor));
    const column = clamp(facesAt(attack, choice.damage) + totalOf(damageBonus), 1, CHART_COLUMNS);
    return {
      ...compare([term("Die", facesAt(attack, choice.hit)), ...toHit], "atLeast", [needed]),
      damage: [term(`Column${column}`, weapon.chart[column - 1] ?? 0)],
    };
  },
  oddsTable: {
    rows: targets(1, 6),
    range: [1, 6],
    arrange: ({ weapon }, { target = 0 }) => ({ weapon: { ...weapon, hitOn: allArmors(target) } }),
  },
};
