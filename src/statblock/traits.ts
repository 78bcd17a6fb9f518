import { HARM_WORDS, ONLY_HARMED, PROOF_AGAINST_PLAIN_ARMS, REGENERATION, TAG_WORDS } from "./trait-words.ts";

/** What a monster's description says of it, as a proposal for the GM. */
export interface Traits {
  tags: string[];
  /** Such as "silver" and "magic". Empty when anything harms it. */
  harmedOnlyBy: string[];
  /** Points a round. */
  regenerates: number | null;
  /** The kinds of damage that it does not regenerate. */
  regeneratesExcept: string[];
}

/** In characters. The last monster of a book is followed by the other chapters. */
const LONGEST_DESCRIPTION = 5000;
const LONGEST_SENTENCE = 500;
/** Not the stop of "vs. poison", nor a line that a page's edge broke. */
const SENTENCE_END = /(?<=[.!?])(?<!\b(?:vs|e\.g|i\.e|ft)\.)\s+|\n(?=\n|[^\n:]{2,30}:)/;
const NEXT_MATTER =
  /;|\b(?:immun|resist|slow|heal|half|double|vulnerab|breath|they\b|it\b|and (?:is|are|takes?|has|have)\b)/i;
const NUMBERS = ["one", "two", "three", "four", "five", "six"];
const ELEMENTS = ["fire", "cold", "lightning", "acid"];

export function sentencesOf(text: string): string[] {
  const sentences = text.slice(0, LONGEST_DESCRIPTION).split(SENTENCE_END);
  return sentences.map((sentence) => sentence.slice(0, LONGEST_SENTENCE).replace(/\s+/g, " ").trim()).filter(Boolean);
}

const harmsIn = (text: string) =>
  Object.entries(HARM_WORDS).flatMap(([harm, words]) => (words.test(text) ? [harm] : []));

function tagsOf(name: string, sentences: string[]): string[] {
  // "Bat, Vampire" is a bat.
  const spoken = name.split(", ").reverse().join(" ");
  const says = (words?: RegExp) => sentences.some((sentence) => words?.test(sentence));
  return Object.entries(TAG_WORDS).flatMap(([tag, words]) =>
    (words.name.test(spoken) || says(words.said)) && !says(words.denied) ? [tag] : [],
  );
}

/** What a sentence says can harm the monster, without its other immunities and weaknesses. */
function harmsNamedBy(sentence: string): string[] {
  const [only, plain] = [ONLY_HARMED.exec(sentence), PROOF_AGAINST_PLAIN_ARMS.exec(sentence)];
  const match = only ?? plain;
  if (!match || /\bhalf\b|1\/2/.test(match[0])) return [];
  const [after = ""] = sentence.slice(match.index + match[0].length).split(NEXT_MATTER);
  if (only) return harmsIn(match[0] + after);
  // Beside an immunity, silver is one more of them unless it is made an exception.
  const before = sentence.slice(0, match.index).split(/[,;:]/).at(-1) ?? "";
  const isExcepted = /except|other than|non-silver|unless|\bbut\b|to[- ](?:be )?(?:hit|harm)/i.test(match[0] + after);
  return isExcepted && HARM_WORDS.silver.test(before + match[0] + after) ? ["silver", "magic"] : ["magic"];
}

function regenerationOf(sentences: string[]): Pick<Traits, "regenerates" | "regeneratesExcept"> {
  // The rate may follow in a sentence of its own.
  const passages = sentences.flatMap((sentence, at) => {
    const start = sentence.search(REGENERATION.words);
    const next = sentences[at + 1] ?? "";
    return start < 0 ? [] : [sentence.slice(start), /heal|regain|recover/i.test(next) ? next : ""];
  });
  const match = passages.map((passage) => REGENERATION.rate.exec(passage)).find(Boolean);
  const rate = (match?.[1] ?? match?.[2] ?? "").toLowerCase();
  const regenerates = Number(rate) || NUMBERS.indexOf(rate) + 1 || null;
  const exceptions = harmsIn(sentences.filter((sentence) => REGENERATION.except.test(sentence)).join(" "));
  return { regenerates, regeneratesExcept: regenerates ? exceptions.filter((harm) => ELEMENTS.includes(harm)) : [] };
}

/** Basic Fantasy marks an armor class with (s) or (m) for a monster that only silver or magic can hit. */
export function traitsOf(name: string, sentences: string[], armorClass = ""): Traits {
  const marked = /\(s\)/.test(armorClass) ? ["silver", "magic"] : /\(m\)/.test(armorClass) ? ["magic"] : [];
  const harms = new Set([...marked, ...sentences.flatMap(harmsNamedBy)]);
  const harmedOnlyBy = Object.keys(HARM_WORDS).filter((harm) => harms.has(harm));
  return { tags: tagsOf(name, sentences), harmedOnlyBy, ...regenerationOf(sentences) };
}
