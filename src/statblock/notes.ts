import type { Entry, Field } from "./entries.ts";
import type { FieldName } from "./labels.ts";

const ANYTHING = /^/;

/** For each field that a stat block stores, the values of which it loses nothing. */
const STORED_WHOLE: Partial<Record<FieldName, RegExp>> = {
  ac: /^-?\d+(?: ?\[-?\d+\])?$/,
  ascendingAc: /^\d+$/,
  hitDice: /^(?:1\/2|1 ?- ?1|\d\d?(?: ?\+ ?\d+)?)(?: \(\d+ ?hp\))?$/,
  hitPoints: /^\d{1,4}(?:, ?\d{1,4})*(?: each)?$/,
  attacks: /^(?!.*(?:\d(?:-| to | or |d)\d+ [a-z×(]|\bsee\b))/i,
  damage: /^\d[\dd+-]*(?: [a-z]+)?(?:[,/] ?\d[\dd+-]*(?: [a-z]+)?)*$/,
  morale: /^(?:[2-9]|1[012])$/,
  xp: /^\d[\d,]{0,8}$/,
  move: ANYTHING,
  save: ANYTHING,
  alignment: ANYTHING,
  numberAppearing: ANYTHING,
  treasure: ANYTHING,
};

/** Fields that say more than the stat block holds, as printed, and then the prose. */
export function notesOf({ remark, fields, prose, shared }: Entry, isHeld: (field: Field) => boolean): string {
  const kept = fields.filter(
    (field) => field.value && !(STORED_WHOLE[field.field]?.test(field.value) && isHeld(field)),
  );
  return paragraphs([remark, ...kept.map(({ spelling, value }) => `${spelling}: ${value}`), ""])
    .concat("\n\n", paragraphs([...prose, "", ...shared], true))
    .trim();
}

/** Lines as text, with at most one blank line in a row. `unwrap` rejoins sentences that a page's edge broke. */
export function paragraphs(lines: string[], unwrap = false): string {
  const text = lines.map((line) => line.replace(/^# /, "").trim()).join("\n");
  return (unwrap ? text.replace(/(?<=[\p{L}\d,])\n(?=\p{Ll})/gu, " ") : text).replace(/\n{3,}/g, "\n\n").trim();
}
