import { CLASSIC_AC } from "../figure/armor.ts";
import { sum } from "../util/numbers.ts";
import type { AttackMethod, Blow } from "./method.ts";
import { compare, damageDice, guardOf, secret, targets, term, totalOf } from "./parts.ts";

type Numbers = { base: number };

const D6 = { count: 1, sides: 6, bonus: 0 };

const damageOf = ({ ruleset, weapon }: Blow<Numbers>) => (ruleset.options.weaponDie ? weapon.damage : D6);

function swing({ numbers, attacker, defender, toHit }: Blow<Numbers>, die: number) {
  const roll = [term("Die", die), term("Matrix", attacker.matrixBonus), ...toHit];
  return compare(roll, "atLeast", [secret("Armor", numbers.base - defender.ac)]);
}

/** Throw a d20 to reach 19 less the armor class, then a d6 for damage. */
export const classic: AttackMethod<Numbers> = {
  id: "classic",
  strings: "SHIELDS.Method.Classic",
  numbers: { base: 19 },
  traits: ["armorClass", "weaponDieOption"],
  nextDice(blow, { attack, damage }) {
    if (!attack) return { role: "attack", count: 1, sides: 20, merge: (die) => swing(blow, die).hit };
    return !damage && swing(blow, sum(attack)).hit ? damageDice(damageOf(blow)) : null;
  },
  outcome: (blow, { attack = [], damage = [] }) => ({
    ...swing(blow, sum(attack)),
    damage: [term("DamageDie", sum(damage) + damageOf(blow).bonus), ...blow.damageBonus],
  }),
  reach(blow, { attack = [] }) {
    const ac = blow.numbers.base - totalOf(swing(blow, sum(attack)).test.roll);
    return ac > CLASSIC_AC.none
      ? { key: "SHIELDS.Reach.Nothing" }
      : { key: "SHIELDS.Method.Classic.Reach", data: { ac } };
  },
  readout: (blow) => [
    term("ArmorClass", blow.defender.ac - guardOf(blow)),
    term("AttackBonus", blow.attacker.matrixBonus),
  ],
  oddsTable: {
    rows: targets(2, 9),
    range: [-10, 20],
    arrange: ({ defender }, { target = 0 }) => ({ defender: { ...defender, ac: target } }),
  },
};
