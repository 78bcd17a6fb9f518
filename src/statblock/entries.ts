import { oneLine, trimMarks } from "./characters.ts";
import { findBlocks } from "./find-blocks.ts";
import type { Label } from "./find-labels.ts";
import type { FieldName } from "./labels.ts";
import { findName } from "./names.ts";
import { isFurniture } from "./titles.ts";
import { LONGEST_VALUE, valueEnd } from "./value-end.ts";

export interface Field {
  field: FieldName;
  spelling: string;
  value: string;
}

/** One monster's share of the paste, not yet understood. */
export interface Entry {
  name: string;
  /** The "Fighter 3" of "Aldo: Fighter 3, AC 5". */
  remark: string;
  fields: Field[];
  prose: string[];
  /** What is printed once for a group of monsters, such as golems, and holds for each. */
  shared: string[];
  /** The blocks that stand under its name as "Lesser", "Greater" and so on, if any do. */
  sizes: Entry[];
}

/** Shares the text out among its monsters. Prose goes to the name above it. */
export function entriesOf(text: string): { entries: Entry[]; unread: string[] } {
  const blocks = findBlocks(text);
  const runningHeads = repeatedLines(text, blocks);
  const entries: Entry[] = [];
  const unread: string[] = [];
  const handBack = (lines: string[]) => {
    for (const line of lines) (line && isFurniture(line) ? unread : (entries.at(-1)?.prose ?? unread)).push(line);
  };
  let position = 0;
  blocks.forEach((labels, nth) => {
    const start = labels[0]?.start ?? position;
    const next = blocks[nth + 1]?.[0];
    const { fields, strays, end } = fieldsOf(text, labels, next);
    const naming = findName(afterValue(text.slice(position, start), nth), runningHeads, wrapWidth(text, labels));
    handBack(naming.before);
    entries.push({ name: naming.name, remark: naming.remark, fields, prose: [], shared: [], sizes: [] });
    handBack([...naming.description, ...strays]);
    position = end;
  });
  handBack(afterValue(text.slice(position), blocks.length).split("\n"));
  return { entries, unread };
}

/** Drops the punctuation that closed the previous block, if there was one. */
const afterValue = (text: string, blocksBefore: number) =>
  blocksBefore > 0 ? text.replace(/^[ .,;)\]]+(?:and )?/, "") : text;

function fieldsOf(text: string, labels: Label[], nextBlock: Label | undefined) {
  const strays: string[] = [];
  let end = 0;
  const fields = labels.map(({ field, spelling, valueStart }, nth): Field => {
    const next = labels[nth + 1];
    const between = text.slice(valueStart, (next ?? nextBlock)?.start);
    const inList = next && between.length <= LONGEST_VALUE && (!next.startsLine || /[;,]\s*$/.test(between.slice(-9)));
    const length = inList ? between.length : valueEnd(!next && nextBlock ? beforeName(between) : between).end;
    if (next)
      for (const line of between.slice(length).split("\n")) if (/\w/.test(line)) strays.push(trimMarks(line, " .;"));
    end = valueStart + length;
    return {
      field,
      spelling: oneLine(spelling),
      value: trimMarks(oneLine(between.slice(0, length)), " ;,|•·").replace(/\.$/, ""),
    };
  });
  return { fields, strays, end };
}

/** The "Bog Hulk (2): " of blocks that run together on one line. */
const CLOSING_NAME = /(?<=\S)[;,]? (?:\p{Lu}[\p{L}'-]+ ?)+(?:\(\d+\))?[:,( -]*$/u;

/** The last value of a block never takes the words that name the next. */
function beforeName(between: string): string {
  if (between.length > LONGEST_VALUE) return between;
  const lastLine = between.trimEnd().lastIndexOf("\n");
  if (lastLine >= 0) return between.slice(0, lastLine);
  if (valueEnd(between).end < between.trimEnd().length || between.endsWith("\n")) return between;
  return between.slice(0, CLOSING_NAME.exec(between)?.index);
}

/** The longest line of a block written as running text over several lines. */
function wrapWidth(text: string, labels: Label[]): number {
  const [first] = labels;
  if (!first || labels.filter(({ startsLine }) => startsLine).length > labels.length - 2) return Infinity;
  const lead = text
    .slice(Math.max(0, first.start - 200), first.start)
    .split("\n")
    .at(-1);
  const lines = `${lead}${text.slice(first.start, labels.at(-1)?.start)}`.split("\n").slice(0, -1);
  return lines.length === 0 ? Infinity : lines.reduce((widest, line) => Math.max(widest, line.length), 24);
}

/** Short lines that recur away from any block are page headers or subheadings rather than names. */
function repeatedLines(text: string, blocks: Label[][]): Set<string> {
  const starts = new Set(blocks.map((labels) => labels[0]?.start));
  const seen = new Set<string>();
  const repeated = new Set<string>();
  for (const { 0: all, 1: line = "", index } of text.matchAll(/^(.{1,90})\n+/gm)) {
    if (!starts.has(index + all.length)) (seen.has(line) ? repeated : seen).add(line);
  }
  return repeated;
}
