import { Refusal } from "../util/phrase.ts";
import { plainCharacters } from "./characters.ts";
import { entriesOf } from "./entries.ts";
import { grouped } from "./groups.ts";
import { withoutMarkup } from "./markup.ts";
import { withLabelsMended } from "./mend-labels.ts";
import { monsterOf } from "./monster.ts";
import { paragraphs } from "./notes.ts";
import type { Reading } from "./stat-block.ts";
import { withoutTables } from "./tables.ts";

/** In characters. A whole bestiary with its descriptions is about a tenth of it. */
export const LONGEST_PASTE = 4_000_000;

export const pasteTooLong = (): Refusal =>
  new Refusal("SHIELDS.StatBlock.TooLong", { millions: LONGEST_PASTE / 1_000_000 });

/** Whether a text opens as JSON does, broken or not. "[Ogre] AC 5" does not. */
export const isJson = (text: string): boolean =>
  /^\s*(?:\[\s*)*(?:\{\s*["}]|\[\s*(?:"[^"\n]*"\s*[,\]]|\]\s*$))/.test(text.slice(0, 1000));

/** Reads every monster in a paste. Throws only a `Refusal`, and only for a paste above the limit. */
export function readStatBlocks(text: string): Reading {
  if (text.length > LONGEST_PASTE) throw pasteTooLong();
  if (isJson(text)) return { monsters: [], unread: "", warnings: [{ key: "SHIELDS.StatBlock.Json" }] };
  const lines = withoutTables(withoutMarkup(plainCharacters(text)));
  const { entries, unread } = grouped(entriesOf(lines.map(withLabelsMended).join("\n")));
  const key = text.trim() ? "SHIELDS.StatBlock.NoMonster" : "SHIELDS.StatBlock.Empty";
  return {
    monsters: entries.map(monsterOf),
    unread: paragraphs(unread),
    warnings: entries.length > 0 ? [] : [{ key }],
  };
}
