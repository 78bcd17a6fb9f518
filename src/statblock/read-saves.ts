import { SAVES, type Save, type Saves } from "../figure/saves.ts";
import { each } from "../util/schemas.ts";

/** Each save's initial or words. Dolmenwood calls them doom, ray, hold, blast and spell. */
const NAMES: Record<Save, string> = {
  death: "d|death|doom|poison",
  wands: "w|r|wands?|ray",
  stone: "p|h|paraly\\w*|petri\\w*|stone|hold",
  breath: "b|breath|blast",
  spells: "s|spells?",
};
const PATTERNS = each(SAVES, (save) => new RegExp(`(?<![a-z])(?:${NAMES[save]})[ :=]{0,3}(\\d\\d?)(?!\\d)`, "i"));
const FIVE_NUMBERS = /^\d\d?(?:(?: ?[,/;] ?| )\d\d?){4}(?![\d/])/;
/** The first figure of `14` or `14 (12 against poison)`, but not that of `3 (as a fighter)` or `2nd level`. */
const ONE_NUMBER = /^\d\d?(?!\w| ?(?:hd|\(?(?:as|fighter|level)))/i;
const FIGHTER = /^(?:as (?:a )?)?(?:f|ftr|fighter|fighting[- ]man)[ :]*(?:level )?(\d\d?)/i;
const NORMAL_MAN = /^(?:as (?:a )?)?(?:n[mh]\b|normal (?:man|human))/i;
const BY_HIT_DICE = /hd\b|hit di|main entry|^(?:n\/a|-*)$/i;

const isSave = (needed: number) => needed >= 1 && needed <= 21;

/** Reads `D12 W13 P14 B15 S16` in any order, five numbers in that order, or one number for all. */
export function readSaves(printed: string): Saves | null {
  const listed = FIVE_NUMBERS.exec(printed)?.[0].match(/\d+/g);
  const single = ONE_NUMBER.exec(printed)?.[0];
  const saves = each(SAVES, (save) =>
    Number(listed?.[SAVES.indexOf(save)] ?? single ?? PATTERNS[save].exec(printed)?.[1]),
  );
  return Object.values(saves).every(isSave) ? saves : null;
}

/** The 3 of `F3` or `Fighter: 3`, and 0 for a normal man. */
export function fighterLevelOf(printed: string): number | null {
  const level = FIGHTER.exec(printed)?.[1];
  return level ? Number(level) : NORMAL_MAN.test(printed) ? 0 : null;
}

/** Saves that go neither by a fighter's level nor by the monster's hit dice. */
export const isOfAnotherClass = (printed: string): boolean =>
  fighterLevelOf(printed) === null && !BY_HIT_DICE.test(printed);
