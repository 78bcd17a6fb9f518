import { modifier } from "../figure/abilities.ts";
import { sum } from "../util/numbers.ts";
import type { AttackMethod, Blow } from "./method.ts";
import { compare, damageDice, guardOf, secret, targets, term, totalOf } from "./parts.ts";

type Numbers = { defense: number };

/** Armor adds nothing here, but caps Dex. A shield comes in through the to-hit sum. */
function defenseRating({ numbers, defender: { dex, armor, overrides } }: Blow<Numbers>): number {
  return overrides.defenseRating ?? numbers.defense + Math.min(modifier(dex), armor.maxDex ?? Infinity);
}

/** A tie misses, and a natural 1 or 20 is nothing special. */
function swing(blow: Blow<Numbers>, die: number) {
  const own = blow.toHit.filter((part) => !part.secret);
  const roll = [term("Die", die), term("Level", blow.attacker.levelBonus), ...own];
  return compare(roll, "above", [secret("DefenseRating", defenseRating(blow) + guardOf(blow))]);
}

/** Throw a d20 above the Defense Rating, then the weapon's die. The defender's armor die stops some of it. */
export const armorDie: AttackMethod<Numbers> = {
  id: "armor-die",
  strings: "SHIELDS.Method.ArmorDie",
  numbers: { defense: 10 },
  traits: ["weaponDie", "damageType", "modifiers", "armorDie"],
  nextDice(blow, { attack, damage }) {
    if (!attack) return { role: "attack", count: 1, sides: 20, merge: (die) => swing(blow, die).hit };
    return !damage && swing(blow, sum(attack)).hit ? damageDice(blow.weapon.damage) : null;
  },
  outcome(blow, { attack = [], damage = [] }) {
    const { damageType, damage: formula } = blow.weapon;
    const adjustment = damageType === "untyped" ? 0 : blow.defender.armor.against[damageType];
    return {
      ...swing(blow, sum(attack)),
      damage: [
        term("WeaponDie", sum(damage) + formula.bonus),
        ...blow.damageBonus,
        secret("TypeAdjustment", adjustment),
      ],
    };
  },
  reach: (blow, { attack = [] }) => ({
    key: "SHIELDS.Method.ArmorDie.Reach",
    data: { rating: totalOf(swing(blow, sum(attack)).test.roll) - 1 },
  }),
  readout: (blow) => [
    term("DefenseRating", defenseRating(blow) + guardOf(blow)),
    term("AttackBonus", blow.attacker.levelBonus + modifier(blow.attacker.dex)),
  ],
  oddsTable: {
    rows: targets(8, 15),
    range: [0, 20],
    arrange: (_blow, { target = 0 }) => ({ numbers: { defense: target } }),
  },
};
