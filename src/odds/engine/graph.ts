import { checkSize } from "../../methods/language/check-roll.ts";
import type { Value } from "../../methods/language/expression.ts";
import { Mistake, type Place } from "../../methods/language/mistake.ts";
import { KEEPING, Work } from "./work.ts";

/**
 * What is left of a rule once some of its dice are known. Whatever can be worked out is, at once, and equal formulas are
 * one object. So two throws that leave the same work to do are seen to be alike, and are carried on as one.
 */

/** A list is a pool's dice, from the lowest up. A mistake is a value too, since an `if` may yet pass it over. */
export type Known = Value | readonly number[] | Mistake;
export type Part = Known | Unknown;

export type Operation = { key: string } & (
  | { kind: "apply"; apply(values: Known[]): Known; mayFail?: boolean; reading?: string }
  /** Of a condition and two results. */
  | { kind: "if" }
  /** Gives its second part, unless its first is a mistake. */
  | { kind: "check" }
  /** Of the count, the sides, and the faces that are rerolled and that explode. Pools are taken by `turn`. */
  | { kind: "pool"; turn: number; rerolls: number; explosions: number; asDice: boolean; place: Place }
);

export const IF: Operation = { key: "if", kind: "if" };
export const CHECK: Operation = { key: "check", kind: "check" };

const NO_DICE: readonly number[] = [];

/** A formula that still depends on dice. */
export class Unknown {
  readonly key: string;
  readonly operation: Operation;
  readonly parts: Part[];
  /** The turns of the first and the last pool that it depends on. */
  readonly first: number = Infinity;
  readonly last: number = -1;
  /** A bit for each of those pools. Past 32 pools they share bits, which only makes them look less independent. */
  readonly pools: number = 0;
  readonly mayFail: boolean = false;
  /** What it came to in the pass of that number, so that a shared part is worked out once. */
  pass = 0;
  result: Part = 0;

  constructor(id: number, operation: Operation, parts: Part[]) {
    this.key = `#${id}`;
    this.operation = operation;
    this.parts = parts;
    for (const part of parts) {
      if (!(part instanceof Unknown)) {
        this.mayFail ||= part instanceof Mistake;
        continue;
      }
      this.first = Math.min(this.first, part.first);
      this.last = Math.max(this.last, part.last);
      this.pools |= part.pools;
      this.mayFail ||= part.mayFail;
    }
    if (operation.kind === "apply") this.mayFail ||= operation.mayFail === true;
    if (operation.kind !== "pool") return;
    // Its size is yet to be checked.
    this.mayFail ||= this.pools !== 0;
    this.first = Math.min(this.first, operation.turn);
    this.last = operation.turn;
    this.pools |= 1 << operation.turn;
  }
}

export function keyOf(part: Part): string | number {
  if (typeof part === "number") return part;
  if (part instanceof Unknown) return part.key;
  return JSON.stringify(part instanceof Mistake ? part.phrase : part);
}

const isUnknown = (part: Part) => part instanceof Unknown;
const isMistake = (part: Part) => part instanceof Mistake;
const areKnown = (parts: Part[]): parts is Known[] => !parts.some(isUnknown);
const mayFail = (part: Part) => part instanceof Unknown && part.mayFail;

export class Graph {
  readonly work = new Work();
  readonly #made = new Map<string, Unknown>();
  readonly #things: object[] = [];
  #pass = 0;
  /** The pools that the present pass knows something of. */
  #changed = 0;

  /** The operation's result if that can be told yet, and otherwise the one formula for it. */
  make(operation: Operation, parts: Part[]): Part {
    const first = parts[0] ?? 0;
    if (first instanceof Mistake) return first;
    switch (operation.kind) {
      case "if": {
        const [, yes = 0, no = 0] = parts;
        if (!isUnknown(first)) return first === 0 ? no : yes;
        if (yes === no && !mayFail(first)) return yes;
        break;
      }
      case "check":
        if (!mayFail(first)) return parts[1] ?? 0;
        break;
      case "pool": {
        if (typeof first !== "number") break;
        if (first < 1) return NO_DICE;
        const sides = parts[1];
        const checked =
          typeof sides === "number" ? this.orMistake(() => checkSize(first, sides, operation.place)) : null;
        const mistake = checked ?? parts.find(isMistake);
        if (mistake) return mistake;
        break;
      }
      case "apply": {
        const mistake = parts.find(isMistake);
        if (mistake) return mistake;
        if (areKnown(parts)) return this.orMistake(() => operation.apply(parts));
      }
    }
    let key = operation.key;
    for (const part of parts) key += ` ${keyOf(part)}`;
    let unknown = this.#made.get(key);
    if (!unknown) {
      this.#made.set(key, (unknown = new Unknown(this.#made.size, operation, parts)));
      this.work.steps += KEEPING;
    }
    this.work.steps += parts.length;
    return unknown;
  }

  orMistake<Result>(work: () => Result): Result | Mistake {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      this.work.steps += 5 * KEEPING;
      return error;
    }
  }

  /** Tells one table from another in an operation's key. */
  idOf(thing: object): number {
    if (!this.#things.includes(thing)) this.#things.push(thing);
    return this.#things.indexOf(thing);
  }

  /** A number for a new search of the graph, by which it can mark where it has been. */
  newPass(): number {
    return ++this.#pass;
  }

  /** Has `simplify` take these formulas to have these values. */
  suppose(unknowns: readonly Unknown[], values: readonly Known[]): void {
    const pass = this.newPass();
    this.#changed = 0;
    for (let at = 0; at < unknowns.length; at++) {
      const unknown = unknowns[at];
      if (!unknown) continue;
      unknown.pass = pass;
      unknown.result = values[at] ?? 0;
      this.#changed |= unknown.pools;
    }
  }

  readonly simplify = (part: Part): Part => {
    if (!(part instanceof Unknown) || (part.pools & this.#changed) === 0) return part;
    if (part.pass === this.#pass) return part.result;
    const { operation, parts } = part;
    const condition = operation === IF ? this.simplify(parts[0] ?? 0) : null;
    this.work.steps++;
    part.result =
      typeof condition === "number"
        ? this.simplify(parts[condition === 0 ? 2 : 1] ?? 0)
        : this.make(operation, parts.map(this.simplify));
    part.pass = this.#pass;
    return part.result;
  };
}
