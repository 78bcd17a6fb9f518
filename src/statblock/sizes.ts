import { range } from "../util/numbers.ts";
import type { Entry, Field } from "./entries.ts";
import type { FieldName } from "./labels.ts";
import type { Size } from "./stat-block.ts";

const MOST_SIZES = 20;
/** `4 to 7` or `3-8`. In `2-1` the second figure is a penalty. */
const RANGE = /^(\d\d?)(\+\d)?\** ?(?:to|-) ?(\d\d?)(?:\+\d)?(?![\dd]|\** ?(?:hp|hit p))/i;
const DICE = String.raw`\d\d?(?: ?\+ ?\d\d?)?\**`;
/** `8 / 12 / 16` or `2, 3, or 4`, but not `1/2`. */
const LIST = new RegExp(
  String.raw`^(?!(?:1 ?/ ?\d|3/4)(?! ?[\d/]))${DICE}(?:(?: ?/ ?|,? or |, )${DICE})+(?![\dd]| ?h)`,
  "i",
);
/** A figure such as `-2 [21]`, `2d8`, `1,200` or `36`. */
const FIGURE = String.raw`[-+]?\d[\dd+-]{0,8}(?:,\d{3})?(?: ?\[[-+]?\d+\])?`;
const FIGURES = new RegExp(`${FIGURE}(?:(?: ?/ ?|,? or |, )${FIGURE})+`, "g");
const BY_SIZE = new Set<FieldName>(["ac", "ascendingAc", "hitDice", "hitPoints", "attacks", "damage", "save", "xp"]);

/** The sizes of a monster, each as if it had been printed alone. None if it has but one. */
export function sizesOf(entry: Entry): Size[] {
  if (entry.sizes.length > 0) {
    return entry.sizes.map((size) => ({
      name: size.name,
      entry: { ...size, name: `${entry.name}, ${size.name}`, shared: entry.shared },
    }));
  }
  const printed = entry.fields.find(({ field }) => field === "hitDice")?.value ?? "";
  const { dice, length } = hitDiceIn(printed);
  if (dice.length < 2 || dice.length > MOST_SIZES) return [];
  const sameRange = new RegExp(`^${parseInt(printed, 10)} ?(?:to|-) ?${parseInt(dice.at(-1) ?? "", 10)}\\b`);
  return dice.map((hitDice, nth) => {
    const sized = ({ field, value }: Field) => {
      if (field === "hitDice") return hitDice + nthOfEach(value.slice(length), nth, dice.length);
      const sets = field === "save" ? value.split(/ ?\/ ?(?=D)/) : [];
      if (sets.length === dice.length) return sets[nth] ?? value;
      // A hydra has a head for each hit die.
      const counted = field === "attacks" ? value.replace(sameRange, String(parseInt(hitDice, 10))) : value;
      // Slashes in the Damage field part one attack from the next, unless there is only one.
      const isList =
        field === "damage" && !entry.fields.some((each) => each.field === "attacks" && /^1\b[^/,]*$/.test(each.value));
      return BY_SIZE.has(field) && !isList ? nthOfEach(counted, nth, dice.length) : value;
    };
    return { name: "", entry: { ...entry, fields: entry.fields.map((field) => ({ ...field, value: sized(field) })) } };
  });
}

function hitDiceIn(printed: string): { dice: string[]; length: number } {
  const [span = "", least, bonus = "", most] = RANGE.exec(printed) ?? [];
  if (Number(most) > Number(least)) {
    return { dice: range(Number(least), Number(most)).map((count) => count + bonus), length: span.length };
  }
  const [list = ""] = LIST.exec(printed) ?? [];
  return { dice: list.match(new RegExp(DICE, "g")) ?? [], length: list.length };
}

/** Of each list that has a figure for every size, keeps one. */
const nthOfEach = (value: string, nth: number, sizes: number) =>
  value.replace(FIGURES, (list) => {
    const figures = list.split(/ ?\/ ?|,? or |, /);
    return figures.length === sizes ? (figures[nth] ?? list) : list;
  });
