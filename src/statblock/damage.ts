import { formatFormula, parseFormula } from "../util/formula.ts";
import { oneLine, trimMarks } from "./characters.ts";

/** Figures before these are chances, distances or durations. */
const NOT_DAMAGE = String.raw`(?![\d%'"]|\/\d+'| ?(?:ft|feet|rounds?|turns?|days?|hours?|levels?|in \d|x\b))`;
/** Dice or a range, each with any bonus. */
const ROLLED = new RegExp(
  String.raw`(?<![\w+-])(?:\d*d\d+(?: ?[-+] ?\d+(?![\da-z%]|-\d))?|\d+ ?- ?\d+(?: ?\+ ?\d+(?![\dd%-]))?)${NOT_DAMAGE}`,
  "i",
);
const FIXED = /^\d{1,3}(?=$| ?[+,]| ?(?:points?|hp|damage|dmg|plus|and|each)\b)/i;

/** Parts `1d6 + poison` into a formula and the words around it. Damage is null unless it is printed. */
export function readDamage(text: string): { damage: string | null; words: string } {
  const match = ROLLED.exec(text) ?? FIXED.exec(text);
  if (!match) return { damage: null, words: oneLine(text) };
  const [all] = match;
  const formula = parseFormula(all);
  if (!formula) return { damage: null, words: oneLine(text) };
  const after = text
    .slice(match.index + all.length)
    .replace(/^ ?(?:(?:points?|hp)(?: of)? ?)?(?:damage|dmg)?(?: each)?/i, "");
  const words = trimMarks(oneLine(`${text.slice(0, match.index)} ${after}`.replace("( )", "")), " +,;&").replace(
    /^(?:plus|and) /,
    "",
  );
  return { damage: formatFormula(formula), words };
}
