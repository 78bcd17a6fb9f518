import type { Formula } from "./definition.ts";
import { LIMITS, Mistake, type Place } from "./mistake.ts";
import { type Syntax, syntaxOf } from "./syntax.ts";

/** Turns a formula's text into a tree. Nothing here says what is allowed: `formula.ts` does. */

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
  return syntaxOf(text, place);
}
