import type { Entry } from "./entries.ts";
import { stemsOf } from "./pair-damage.ts";
import { bare, isHeading, isNoName, isTitleCase, wordCount } from "./titles.ts";

interface Entries {
  entries: Entry[];
  unread: string[];
}

/** In characters. Anything longer is a chapter, not a word about the monsters below it. */
const LONGEST_INTRODUCTION = 6000;
const SIZE =
  /^(?:least|lesser|minor|intermediate|greater|greatest|major|tiny|small|medium|large|huge|giant|normal|common|young|juvenile|adult|old|elder|ancient|\d\d? ?HD)$/i;

/**
 * A heading with no numbers of its own, such as "Golem", introduces the monsters below it. Its text is theirs,
 * not that of the monster above, and blocks under it that are named only for their size are one monster.
 */
export function grouped({ entries, unread }: Entries): Entries {
  const monsters: Entry[] = [];
  let group = { title: "", lines: [] as string[] };
  for (let at = 0; at < entries.length; at++) {
    const entry = entries[at];
    if (!entry) continue;
    const above = entries[at - 1]?.prose ?? unread;
    const sizes = sizesFrom(entries, at);
    const start = above.findLastIndex((line) => isTitleLine(line) && (sizes.length > 1 || belongs(entry, bare(line))));
    const lines = start < 0 ? [] : above.slice(start);
    const isIntroduced = start >= 0 && lines.join().length <= LONGEST_INTRODUCTION;
    if (isIntroduced) group = { title: bare(above.splice(start)[0] ?? ""), lines };
    else if (!belongs(entry, group.title)) group = { title: "", lines: [] };
    const hasSizes = isIntroduced && sizes.length > 1;
    monsters.push({ ...entry, shared: group.lines, ...(hasSizes && { name: group.title, sizes }) });
    if (hasSizes) at += sizes.length - 1;
  }
  return { entries: monsters, unread };
}

function sizesFrom(entries: Entry[], at: number): Entry[] {
  const next = entries.slice(at, at + 12);
  // A size that comes round again belongs to the next monster.
  const end = next.findIndex(
    ({ name }, nth) => !SIZE.test(name) || next.slice(0, nth).some((each) => each.name === name),
  );
  return end < 0 ? next : next.slice(0, end);
}

const isTitleLine = (line: string) =>
  (isHeading(line) || (/^\p{Lu}[\p{L}, '*()-]{2,40}:?$/u.test(line) && isTitleCase(line) && wordCount(line) <= 4)) &&
  !isNoName(bare(line));

function belongs({ name }: Entry, title: string): boolean {
  const [kind] = stemsOf(title);
  if (kind === "lycanthrop" && /\bwere|swine/i.test(name)) return true;
  return kind !== undefined && stemsOf(name).includes(kind);
}
