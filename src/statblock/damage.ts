import { formatFormula, parseFormula } from "../util/formula.ts";
import { oneLine, trimMarks } from "./characters.ts";

/** Figures before these are chances, distances or durations. */
const NOT_DAMAGE = String.raw`(?![\d%'"]|\/\d+'| ?(?:ft|feet|rounds?|turns?|days?|hours?|levels?|in \d|x(?! ?\d)\b))`;
/** Dice or a range, each with any bonus. */
const ROLLED = new RegExp(
  String.raw`(?<![\w+-])(?:\d*d\d+(?: ?[-+] ?\d+(?![\da-z%]|-\d))?|\d+ ?- ?\d+(?: ?\+ ?\d+(?![\dd%-]))?)${NOT_DAMAGE}`,
  "i",
);
const FIXED = /^\d{1,3}(?=$| ?[+,]| ?(?:points?|hp|damage|dmg|plus|and|each|all)\b| or \d)/i;

/** The words after the dice that add nothing to them. */
const UNIT =
  /^ ?(?:(?:points?|hp)(?: of)? ?)?(?:(?:damage|dmg) ?)?(?:\(?(?:each|ea\.?|all|both|apiece)\)?(?=$| ?[+,]| plus))?/i;

/** Parts `1d6 + poison` into a formula and the words around it. Damage is null unless it is printed. */
export function readDamage(text: string): { damage: string | null; words: string } {
  const match = ROLLED.exec(text) ?? FIXED.exec(text);
  if (!match) return { damage: null, words: oneLine(text) };
  const [all] = match;
  const formula = parseFormula(all);
  if (!formula) return { damage: null, words: oneLine(text) };
  const after = text.slice(match.index + all.length).replace(UNIT, "");
  const words = trimMarks(oneLine(`${text.slice(0, match.index)} ${after}`.replace("( )", "")), " +,;&").replace(
    /^(?:plus|and) /,
    "",
  );
  return { damage: formatFormula(formula), words };
}

/** `1d4 × 5` as `5d4`, which has the same least, greatest and mean. Null if that is too many dice. */
export function multiplied(damage: string, times: number): string | null {
  const dice = parseFormula(damage);
  const product = dice && formatFormula({ ...dice, count: dice.count * times, bonus: dice.bonus * times });
  return product && parseFormula(product) ? product : null;
}
