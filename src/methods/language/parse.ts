import jsep from "jsep";
import type { Formula } from "./definition.ts";
import { LIMITS, Mistake, type Place } from "./mistake.ts";

/** Turns a formula's text into a tree. Nothing here says what is allowed: `formula.ts` does. */

export type Syntax = jsep.CoreExpression;

for (const [operator, precedence] of Object.entries({ or: 1, OR: 1, and: 2, AND: 2, "=": 6, "<>": 6, as: 9.5 })) {
  jsep.addBinaryOp(operator, precedence);
}

/** What word processors and blogs put in place of the signs on a keyboard. */
const SIGNS: [RegExp, string][] = [
  [/\p{Cf}|^\s*=/gu, ""],
  [/[^\S ]/g, " "],
  [/[\p{Pd}−]/gu, "-"],
  [/[‘’]/g, "'"],
  [/[“”]/g, '"'],
  [/≤/g, "<="],
  [/≥/g, ">="],
  [/≠/g, "<>"],
  [/×/g, "*"],
  [/÷/g, "/"],
];

export function parse(formula: Formula, place: Place): Syntax {
  const written = String(formula);
  if (written.length > LIMITS.formulaLength) throw new Mistake(place, "TooLong", { limit: LIMITS.formulaLength });
  const text = SIGNS.reduce((plain, [sign, usual]) => plain.replace(sign, usual), written);
  if (!text.trim()) throw new Mistake(place, "Blank");
  const unquoted = text.replace(/"[^"]*"|'[^']*'/g, "");
  const [dice] = /\b\d+d\d+\b/i.exec(unquoted) ?? [];
  if (dice) throw new Mistake(place, "DiceInFormula", { text: dice });
  if (unquoted.split("(").length !== unquoted.split(")").length) throw new Mistake(place, "Brackets");
  try {
    return syntaxOf(jsep(text));
  } catch (error) {
    const at = Number(Reflect.get(Object(error), "index"));
    const rest = text.slice(at).trim();
    throw rest ? new Mistake(place, "Syntax", { text: rest.slice(0, 20) }) : new Mistake(place, "Unfinished");
  }
}

/** jsep types a node's children loosely, though without plugins each is one of its core kinds. */
export const syntaxOf = (node: jsep.Expression): Syntax => node as Syntax;

/** `attack` or `defender.ac`; null for anything else. */
export function nameOf(written: jsep.Expression | undefined): string | null {
  const node = written && syntaxOf(written);
  if (node?.type === "Identifier") return node.name;
  if (node?.type !== "MemberExpression" || node.computed) return null;
  const owner = nameOf(node.object);
  return owner && `${owner}.${nameOf(node.property)}`;
}
