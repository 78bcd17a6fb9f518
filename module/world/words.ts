import { ARMOR_TYPES } from "../../src/ruleset/armor-types.ts";
import { methodNamed } from "../../src/methods/registry.ts";
import { wordsOf } from "../../src/methods/words.ts";
import type { Ruleset, Track } from "../../src/ruleset/ruleset.ts";
import { formatMarks, marksPerUnit } from "../../src/ruleset/tracks.ts";
import { t } from "../foundry/notify.ts";

/** Names of the rules' things, in the user's language. */

export const methodName = ({ method }: Pick<Ruleset, "method">): string => t(wordsOf(methodNamed(method)).name);

export function columnName(column: string, { columns }: Ruleset): string {
  const given = Object.hasOwn(columns, column) ? columns[column] : undefined;
  return given ?? (ARMOR_TYPES.some((type) => type === column) ? t(`SHIELDS.ArmorType.${column}`) : column);
}

/** `5 hp`, `1 hit` or `2⅓ hits`. */
export function amountOf(marks: number, track: Track): string {
  const number = marks > 0 && marks <= marksPerUnit(track) ? "One" : "Many";
  return t(`SHIELDS.Track.${track}.${number}`, { amount: formatMarks(marks, track) });
}

export const listOf = (names: string[], type: Intl.ListFormatType = "conjunction"): string =>
  new Intl.ListFormat(game.i18n.lang, { type }).format(names);

/** Under `key` stand `one`, `other` and whichever other plural forms the language has. */
export function counted(key: string, count: number): string {
  const form = `${key}.${new Intl.PluralRules(game.i18n.lang).select(count)}`;
  return t(game.i18n.has(form) ? form : `${key}.other`, { count });
}
