import { formatHitDice, readHitDice } from "../../../src/figure/hit-dice.ts";
import { type Phrase, Refusal } from "../../../src/util/phrase.ts";
import { correctGuess } from "../../../src/statblock/guesses.ts";
import type { Answer, StatBlock } from "../../../src/statblock/stat-block.ts";
import { plainNotation } from "../../../src/util/typed-text.ts";
import { AC_LIMIT } from "../../data/monster.ts";
import { orRefusal } from "../../foundry/notify.ts";

export const EDITABLE = ["name", "ac", "hitDice"] as const;
export type Editable = (typeof EDITABLE)[number];

export type WholeBlock = StatBlock & { ac: number; hitDice: string };

interface Corrections {
  typed: Partial<Record<Editable, string>>;
  answers: Set<Answer>;
  wanted: boolean;
}

/** The reader's warnings that a field is missing, which the field's own fault replaces. */
const MISSING: Record<Editable, string[]> = {
  name: ["SHIELDS.StatBlock.NoName"],
  ac: ["SHIELDS.StatBlock.NoArmorClass", "SHIELDS.StatBlock.BadArmorClass"],
  hitDice: ["SHIELDS.StatBlock.NoHitDice", "SHIELDS.StatBlock.BadHitDice"],
};

function readAc(text: string): number {
  const plain = plainNotation(text);
  if (/^-?\d+$/.test(plain) && Math.abs(Number(plain)) <= AC_LIMIT) return Number(plain);
  throw new Refusal("SHIELDS.Paste.BadAc", { text, limit: AC_LIMIT });
}

const READERS = { name: String, ac: readAc, hitDice: readHitDice };

/** A monster as it was read, with the GM's corrections. */
export class Draft {
  readonly #read: StatBlock;
  readonly corrections: Corrections;

  constructor(read: StatBlock, corrections: Corrections = { typed: {}, answers: new Set(), wanted: true }) {
    this.#read = read;
    this.corrections = corrections;
  }

  /** Tells the same monster in the next reading of the text. */
  get likeness(): string {
    const { name, printedAc, hitDice } = this.#read;
    return JSON.stringify([name, printedAc, hitDice]);
  }

  get block(): StatBlock {
    return [...this.corrections.answers].reduce(correctGuess, this.#read);
  }

  text(field: Editable): string {
    return this.corrections.typed[field] ?? String(this.block[field] ?? "");
  }

  answer(answer: Answer): void {
    const { answers, typed } = this.corrections;
    const { ac } = this.block;
    // The latest answer must come last.
    answers.delete(answer);
    answers.add(answer);
    if (this.block.ac !== ac) delete typed.ac;
  }

  faultOf(field: Editable): Phrase | undefined {
    const text = this.text(field).trim();
    const [missing = ""] = MISSING[field];
    if (!text) return this.#read.warnings.find(({ key }) => MISSING[field].includes(key)) ?? { key: missing };
    const value = orRefusal(() => READERS[field](text));
    return value instanceof Refusal ? value.phrase : undefined;
  }

  /** What deserves a look, though it does not stop the monster from being created. */
  get doubts(): Phrase[] {
    const missing = Object.values(MISSING).flat();
    return this.#read.warnings.filter(({ key }) => !missing.includes(key));
  }

  get isWhole(): boolean {
    return !EDITABLE.some((field) => this.faultOf(field));
  }

  /** Throws a refusal unless it is whole. */
  finished(): WholeBlock {
    const hitDice = formatHitDice(readHitDice(this.text("hitDice")));
    return { ...this.block, name: this.text("name").trim(), ac: readAc(this.text("ac")), hitDice };
  }
}

/** Drafts of a new reading, which keep the corrections made to the same monsters in the last one. */
export function redraft(blocks: StatBlock[], before: Draft[]): Draft[] {
  const known = Map.groupBy(before.toReversed(), ({ likeness }) => likeness);
  return blocks.map((block) => new Draft(block, known.get(new Draft(block).likeness)?.pop()?.corrections));
}
