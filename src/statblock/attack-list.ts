import { isSpecial } from "./attack-kinds.ts";

/** One item of a list of attacks or of their damage. */
export interface Item {
  text: string;
  alternative: boolean;
  /** The mark that follows it, such as a comma or "or". */
  before: string;
}

/** Not the slash of "1d4/round". */
const SLASH = String.raw`\/(?! ?(?:r(?:ou)?n?d|turn|day|hd)\b)`;
/** The plus of "bite (1d6) + 2 claws", not that of "1d6 + poison". */
const PLUS = String.raw`(?<=\))\+(?=[a-z]|\d×)|(?<=\) )(?:\+|plus(?= [^,(]{1,20}\(\d))|\+(?= \d+ (?!to )[a-z×]| \d?[a-z] \d+d\d)`;
const BRACKET_OR_SEPARATOR = new RegExp(String.raw`[()[\],;&]|\b(?:or|and)\b|${SLASH}|${PLUS}`, "gi");
/** A pointer to the text, a bonus to hit or an ability score. */
const NO_ATTACK = /^see\b|^[-+]\d+$|^(?:[SIWDC]|Ch|Str|Int|Wis|Dex|Con|Cha) \d\d?$/i;

/** Splits at commas, slashes and "and" outside brackets. Whatever follows an "or" is an alternative. */
export function itemsOf(list: string): Item[] {
  // Square brackets that open an item only group a routine.
  const text = list.replace(/(?<=^|\bor |, )\[([^[\]]*)\]/g, "$1");
  const items: Item[] = [];
  let [depth, from, alternative] = [0, 0, false];
  const close = (to: number, before = "") => {
    const item = text.slice(from, to).trim();
    if (item && !NO_ATTACK.test(item)) items.push({ text: item, alternative, before });
    // In "1 bite or breath, 1 tail" the breath replaces the bite alone.
    const isBare = /^[a-z ]+$/i.test(item);
    if (isBare && (before === "," || (before === "/" && isSpecial(item)))) alternative = false;
  };
  for (const { 0: mark, index } of text.matchAll(BRACKET_OR_SEPARATOR)) {
    if ("([".includes(mark)) depth++;
    else if (")]".includes(mark)) depth = Math.max(0, depth - 1);
    else if (depth === 0 && !isWithinItem(text.slice(from, index), mark)) {
      close(index, mark.toLowerCase());
      from = index + mark.length;
      alternative ||= mark.toLowerCase() === "or" && items.length > 0;
    }
  }
  close(text.length);
  return items;
}

/** The "or" of "1 or 2 bites" joins two counts, and the slashes of "w/ shield" and "on 19/20" join nothing. */
const isWithinItem = (before: string, mark: string) =>
  (mark === "or" && /^ ?\d+ $/.test(before)) || (mark === "/" && /\b(?:w|on \d+)$/.test(before));
