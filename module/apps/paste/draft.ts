import type { Arrival, ImportedActor } from "../../../src/importing/imported.ts";
import { correctGuess } from "../../../src/statblock/guesses.ts";
import { atSize } from "../../../src/statblock/monster.ts";
import type { Answer, StatBlock } from "../../../src/statblock/stat-block.ts";
import { type Phrase, Refusal } from "../../../src/util/phrase.ts";
import { orRefusal } from "../../foundry/notify.ts";
import { type AttackRow, cardOf, rowsOf } from "./attack-rows.ts";
import { type Editable, EDITABLE, READERS, shownText } from "./fields.ts";

interface Corrections {
  typed: Partial<Record<Editable, string>>;
  answers: Set<Answer>;
  wanted: boolean;
  size?: number;
  attacks?: AttackRow[];
  /** The uuid of a character's class, or blank for none. */
  classUuid?: string;
}

/** The reader's warnings that a field is missing, which the field's own fault replaces. */
const MISSING: Partial<Record<Editable, string[]>> = {
  name: ["SHIELDS.StatBlock.NoName"],
  ac: ["SHIELDS.StatBlock.NoArmorClass", "SHIELDS.StatBlock.BadArmorClass"],
  hitDice: ["SHIELDS.StatBlock.NoHitDice", "SHIELDS.StatBlock.BadHitDice"],
};

const faultIn = (read: () => unknown) => {
  const value = orRefusal(read);
  return value instanceof Refusal ? value.phrase : undefined;
};

/** A monster or character as it was read, with the GM's corrections. */
export class Draft {
  readonly #read: StatBlock;
  #sized: StatBlock;
  readonly imported: ImportedActor | undefined;
  readonly corrections: Corrections;

  constructor(read: Arrival, corrections: Corrections = { typed: {}, answers: new Set(), wanted: true }) {
    this.#read = read;
    this.#sized = corrections.size === undefined ? read : atSize(read, corrections.size);
    this.imported = read.imported;
    this.corrections = corrections;
  }

  /** Tells the same monster in the next reading of the text. */
  get likeness(): string {
    const { name, printedAc, hitDice } = this.#read;
    return JSON.stringify([name, printedAc, hitDice]);
  }

  get printedAttacks(): string {
    return JSON.stringify(this.#read.attacks);
  }

  get block(): StatBlock {
    return [...this.corrections.answers].reduce(correctGuess, this.#sized);
  }

  /** A character's armor class, hit dice and attacks follow from its class and gear. */
  get fields(): Editable[] {
    return this.imported?.character ? ["name"] : EDITABLE;
  }

  text(field: Editable): string {
    return this.corrections.typed[field] ?? shownText(this.block, field);
  }

  get attacks(): AttackRow[] {
    return this.corrections.attacks ?? (this.imported?.character ? [] : rowsOf(this.block));
  }

  changeAttack(nth: number, change: Partial<AttackRow>): void {
    this.corrections.attacks = this.attacks.map((row, at) => (at === nth ? { ...row, ...change } : row));
  }

  answer(answer: Answer): void {
    const { answers, typed } = this.corrections;
    const { ac } = this.block;
    // The latest answer must come last.
    answers.delete(answer);
    answers.add(answer);
    if (this.block.ac !== ac) delete typed.ac;
  }

  /** Whatever differs between the two sizes is shown afresh. Other corrections stay. */
  pickSize(size: number): void {
    const [before, corrections] = [this.block, this.corrections];
    corrections.size = size;
    this.#sized = atSize(this.#read, size);
    const after = this.block;
    for (const field of EDITABLE)
      if (shownText(before, field) !== shownText(after, field)) delete corrections.typed[field];
    if (JSON.stringify(before.attacks) !== JSON.stringify(after.attacks)) delete corrections.attacks;
  }

  faultOf(field: Editable): Phrase | undefined {
    const text = this.text(field).trim();
    const keys = MISSING[field] ?? [];
    if (!text && keys[0]) return this.#sized.warnings.find(({ key }) => keys.includes(key)) ?? { key: keys[0] };
    return faultIn(() => READERS[field](text));
  }

  /** What stops it from being created. */
  get faults(): Phrase[] {
    const ofAttacks = this.attacks.map((row) => faultIn(() => cardOf(row)));
    return [...this.fields.map((field) => this.faultOf(field)), ...ofAttacks].filter((fault) => fault !== undefined);
  }

  /** What deserves a look, though it does not stop the monster from being created. */
  get doubts(): Phrase[] {
    const missing = Object.values(MISSING).flat();
    return this.#sized.warnings.filter(({ key }) => !missing.includes(key));
  }

  get isWhole(): boolean {
    return this.faults.length === 0;
  }

  /** A monster's corrected numbers. Throws a refusal unless it is whole. */
  finished() {
    const text = (field: Editable) => this.text(field).trim();
    return {
      ...this.block,
      name: text("name"),
      ac: READERS.ac(text("ac")),
      hitDice: READERS.hitDice(text("hitDice")),
      saves: READERS.saves(text("saves")),
      tags: READERS.tags(text("tags")),
      harmedOnlyBy: READERS.harmedOnlyBy(text("harmedOnlyBy")),
      regenerates: READERS.regenerates(text("regenerates")),
      cards: this.attacks.map(cardOf),
    };
  }
}

/** Drafts of a new reading, which keep the corrections made to the same monsters in the last one. */
export function redraft(blocks: Arrival[], before: Draft[]): Draft[] {
  const known = Map.groupBy(before.toReversed(), ({ likeness }) => likeness);
  return blocks.map((block) => {
    const fresh = new Draft(block);
    const earlier = known.get(fresh.likeness)?.pop();
    // Attacks that were rewritten in the box win over corrections to the old ones.
    if (earlier && earlier.printedAttacks !== fresh.printedAttacks) delete earlier.corrections.attacks;
    return earlier ? new Draft(block, earlier.corrections) : fresh;
  });
}
