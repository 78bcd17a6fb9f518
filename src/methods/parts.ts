import { type ArmorRow, byArmor } from "../ruleset/armor-types.ts";
import { range, sum } from "../util/numbers.ts";
import type { Blow, Numbers, OddsTable, Term } from "./method.ts";

/** The terms of a card's arithmetic, and the rows of a table of odds. */

export const term = (name: string, value: number): Term => ({ label: `SHIELDS.Term.${name}`, value });
export const secret = (name: string, value: number): Term => ({ label: `SHIELDS.Term.${name}`, value, secret: true });
export const totalOf = (terms: readonly Term[]): number => sum(terms.map(({ value }) => value));

/** What the defender's shield and magic take off the to-hit sum. */
export const guardOf = ({ toHit }: Pick<Blow, "toHit">): number => -totalOf(toHit.filter((part) => part.secret));

export const allArmors = (number: number): ArmorRow => byArmor(number, number, number, number);

export const targets = (first: number, last: number) => range(first, last).map((target) => ({ target }));

/** For a method whose number to roll against is one per armor type. */
export function tableOfTargets(rows: { target: number }[], limits: [number, number]): OddsTable<Numbers> {
  return {
    rows,
    range: limits,
    arrange: ({ numbers }, { target = 0 }) => ({ numbers: { ...numbers, target: allArmors(target) } }),
  };
}
