import { formatHitDice, MAX_HIT_DICE } from "../figure/hit-dice.ts";

export interface PrintedHitDice {
  hitDice: string;
  /** Set when the block names the die, as in `3d8`. */
  dieSize?: 6 | 8;
  /** What had to be decided, if anything. */
  doubt?: "Range" | "FromLevel" | "FromHitPoints";
  hitPoints?: number[];
  /** Whatever follows the dice. */
  rest: string;
}

const HIT_POINTS = String.raw`(?:hps?\b|hit ?points?|hits\b|points?\b)`;
const IN_POINTS = new RegExp(String.raw`^(\d+)(?:([-d])(\d+)(?:[-+]\d+)?)? ?${HIT_POINTS}(?! ?:? ?\d)`);
const SPREADSHEET_DATE =
  /^\d+-(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\b|^\d+[-/.]\d+[-/.]\d{4}|^\d{4}|^\d+%/;
/** `1/2`, `3/4`, `0.5` or `< 1`, but not `3/5` or `1/2/3`, which list several sizes. */
const UNDER_ONE_DIE = /^(?:(?:1\/[2-9]|3\/4)(?![\d/])|0?[.,]\d+|< ?1\b|less than (?:1|one)\b|half\b)/;
/** Count, sides, sign and amount, as in `3d8+1`. A spreadsheet may add `.0`. */
const DICE = /^(\d{1,3})?(?:[.,]0+\b)?(?:d(\d+))?(?:([-+])(\d{1,3})(?!\d))?/;
/** The 18 of `80 hit points (18 HD)`. */
const DICE_IN_BRACKETS = /^ ?\((?:[a-z ]{1,20} )?(\d\d?) ?(?:hd|hit dice)\b/;
const REPEATED_LABEL = /(?<=^[\d+-]{1,6}) ?(?:hd|hit di[ec]e?)\b/;
const THOUSANDS = /^([1-9]),(\d{3})\b/;
const LIST_OF_POINTS = /^\d{1,4}(?:(?: ?[,/] ?| |,? and )\d{1,4})*(?!\d| ?[-d] ?\d)/;
const POINTS_AFTER_DICE = new RegExp(String.raw`^,? ?\(?(?:hp:? ?(\d[\d, ]*)|(\d[\d,/ ]*)${HIT_POINTS})`);
const MORE_DICE = /^(?:[-+/]\d|,? (?:to|or) \d|, \d+(?:[+-]\d+)?(?:,| or|$)|d\d| \d)/;
const CLASS =
  "(?:fighter|fighting[- ]man|cleric|magic[- ]user|mage|wizard|thief|dwarf|elf|halfling|ranger|paladin|druid|assassin|monk|illusionist)";
const LEVELS = [
  /\b(?:Ftr|Clr|Thf|Rgr|Pal|Drd|Asn|Mnk|Ill|Wiz|M-?U|[FCTMDEH]) ?(\d\d?)\b(?![-d]\d)/,
  /\b(\d\d?)(?:st|nd|rd|th)[- ](?:level|lvl)/i,
  /\b(?:level|lvl):? ?(\d\d?)\b/i,
  new RegExp(`${CLASS}:? ?(\\d\\d?)\\b`, "i"),
];

function diceOf(count: number, modifier = 0): string | null {
  if (count > MAX_HIT_DICE) return null;
  return count < 1 ? "1/2" : formatHitDice({ count: Math.floor(count), modifier });
}

export function readHitDice(value: string, dieSize: number): PrintedHitDice | null {
  const text = value
    .toLowerCase()
    .replace(/^['=]|\*/g, "")
    .replace(/ ?([-+/]) ?/g, "$1")
    .replace(/^\((.*)\)$/, "$1")
    .replace(/(?<=^\d+) to (?=\d+ ?h(?:p|it p))/, "-")
    .replace(REPEATED_LABEL, "");
  // A spreadsheet turns 1/2 and 1-1 into dates, and there is no telling which it was.
  if (SPREADSHEET_DATE.test(text)) return null;
  const points = IN_POINTS.exec(text);
  // "3d8 hit points" is three dice.
  if (points && (points[2] !== "d" || points[1] === "1")) return readPoints(points, dieSize);
  const [fraction] = UNDER_ONE_DIE.exec(text) ?? [];
  return fraction ? { hitDice: "1/2", rest: text.slice(fraction.length) } : readDice(text, dieSize);
}

/** Hit points printed in place of dice: `1 hp`, `1-4 hp`, `1d4 hit points`. */
function readPoints(match: RegExpExecArray, dieSize: number): PrintedHitDice | null {
  const [all, first, mark, second] = match;
  const most = Number(second ?? first);
  const printed = { hitPoints: mark ? [] : [most], rest: match.input.slice(all.length) };
  // First-edition goblins have 1-7 hit points, which is a d8 less one.
  if (mark === "-" && first === "1" && most === 7) return { hitDice: "1-1", ...printed };
  if (most <= dieSize) return { hitDice: most < dieSize ? "1/2" : "1", ...printed };
  const stated = DICE_IN_BRACKETS.exec(printed.rest)?.[1];
  const hitDice = stated && diceOf(Number(stated));
  if (hitDice) return { hitDice, ...printed };
  const guess = fromHitPoints(mark === "-" ? (Number(first) + most) / 2 : most, dieSize);
  return guess && { ...guess, ...printed };
}

function readDice(text: string, dieSize: number): PrintedHitDice | null {
  const match = DICE.exec(text);
  if (!match?.[1] && !match?.[2]) return null;
  const [all, dice = "1", sides, sign, amount] = match;
  const count = Number(dice);
  const rest = text.slice(all.length);
  if (count === 1 && Number(sides) < dieSize) return { hitDice: "1/2", rest };
  // 1-1 is a die less one; 3-8 is three to eight dice.
  const isRange = sign === "-" && !sides && Number(amount) > count;
  // Nor is 6 + 1d6 HD a bonus to hit points.
  const addsDice = /^d\d+ ?hd\b/.test(rest);
  const hitDice = diceOf(count, sign && !isRange && !addsDice ? Number(`${sign}${amount}`) : 0);
  if (!hitDice) return null;
  const printedSize = sides === "6" ? 6 : sides === "8" ? 8 : undefined;
  return { hitDice, dieSize: printedSize, doubt: isRange || MORE_DICE.test(rest) ? "Range" : undefined, rest };
}

/** For a person written up by class and level, as in "Aldo (Ftr3)". */
export function fromLevel(text: string): PrintedHitDice | null {
  const level = LEVELS.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
  const hitDice = level && diceOf(Number(level));
  return hitDice ? { hitDice, doubt: "FromLevel", rest: "" } : null;
}

export function fromHitPoints(hitPoints: number, dieSize: number): PrintedHitDice | null {
  const dice = hitPoints / ((dieSize + 1) / 2);
  const hitDice = diceOf(hitPoints <= dieSize && dice > 0.5 ? 1 : dice <= 0.5 ? 0.5 : Math.round(dice));
  return hitDice ? { hitDice, doubt: "FromHitPoints", rest: "" } : null;
}

/** The numbers of `5, 4, 3`, `4 each` or `9x2`. A range or dice gives none. */
export function readHitPoints(value: string): number[] {
  const list = LIST_OF_POINTS.exec(value.replace(THOUSANDS, "$1$2"))?.[0] ?? "";
  return (list.match(/\d+/g) ?? []).map(Number).filter((points) => points > 0);
}

/** The 14 of `3+1 (14hp)` or `3+1 (hp 14)`. */
export function hitPointsAfterDice(rest: string): number[] {
  const match = POINTS_AFTER_DICE.exec(rest);
  return readHitPoints(match?.[1] ?? match?.[2] ?? "");
}
