import { type ArmorRow, byArmor } from "../ruleset/armor-types.ts";
import type { Formula } from "../util/formula.ts";
import { range, sum } from "../util/numbers.ts";
import type { Assignment, Blow, OddsTable, Pool, Rolled, Term, Test } from "./method.ts";

/** Pieces that several methods are built from. */

export const term = (name: string, value: number): Term => ({ label: `SHIELDS.Term.${name}`, value });
export const secret = (name: string, value: number): Term => ({ label: `SHIELDS.Term.${name}`, value, secret: true });
export const totalOf = (terms: readonly Term[]): number => sum(terms.map(({ value }) => value));

export const byTotal = (total: number): number => total;

/** For a method whose whole attack is one throw. */
export function oneThrow(count: number, sides: number) {
  return (_blow: unknown, { attack }: Rolled): Pool | null => (attack ? null : { role: "attack", count, sides });
}

export function damageDice({ count, sides }: Pick<Formula, "count" | "sides">): Pool | null {
  return count > 0 ? { role: "damage", count, sides, merge: byTotal } : null;
}

export function compare(roll: Term[], needs: Test["needs"], target: Term[]): { hit: boolean; test: Test } {
  const margin = totalOf(roll) - totalOf(target);
  const hit = { atMost: margin <= 0, atLeast: margin >= 0, above: margin > 0 }[needs];
  return { hit, test: { roll, needs, target } };
}

type Targets = { target: ArmorRow };

export const targetFor = ({ numbers, defender }: Blow<Targets>): Term =>
  secret("Armor", numbers.target[defender.armor.type]);

/** Modifiers raise the target of a roll-under method. */
export function rollUnder(blow: Blow<Targets>, dice: number[]) {
  return compare([term("Dice", sum(dice))], "atMost", [targetFor(blow), ...blow.toHit]);
}

/** What the defender's shield and magic take off the to-hit sum. */
export const guardOf = ({ toHit }: Pick<Blow, "toHit">): number => -totalOf(toHit.filter((part) => part.secret));

export const rollUnderReadout = (blow: Blow<Targets>): Term[] => [
  term("HitOnAtMost", targetFor(blow).value - guardOf(blow)),
];

/** Any one die may be the damage; the rest go to hit. */
export function anyDieForDamage({ attack = [] }: Rolled): Assignment[] {
  const positions = [...attack.keys()];
  return positions.map((damage) => ({ hit: positions.filter((other) => other !== damage), damage: [damage] }));
}

export const facesAt = (faces: number[], positions: number[]): number =>
  sum(faces.filter((_, at) => positions.includes(at)));

export const allArmors = (number: number): ArmorRow => byArmor(number, number, number, number);

export const targets = (first: number, last: number) => range(first, last).map((target) => ({ target }));

/** For a method whose number to roll against is one per armor type. */
export function tableOfTargets<N extends Targets>(rows: { target: number }[], limits: [number, number]): OddsTable<N> {
  return {
    rows,
    range: limits,
    arrange: ({ numbers }, { target = 0 }) => ({ numbers: { ...numbers, target: allArmors(target) } }),
  };
}
