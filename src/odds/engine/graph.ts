import { checkSize } from "../../methods/language/check-roll.ts";
import { Mistake } from "../../methods/language/mistake.ts";
import type { Blow } from "../../methods/method.ts";
import { hashOf, IF, isMistake, keyOf, type Known, type Operation, type Part, Unknown } from "./unknown.ts";
import { KEEPING, Work } from "./work.ts";

const NO_DICE: readonly number[] = [];

const areKnown = (parts: Part[]): parts is Known[] => parts.every((part) => !(part instanceof Unknown));
const mayFail = (part: Part) => part instanceof Unknown && part.mayFail;

/**
 * What is left of a rule once some of its dice are known. Whatever can be worked out is, at once, and equal formulas are
 * one object. So two throws that leave the same work to do are seen to be alike, and are carried on as one.
 */
export class Graph {
  readonly work = new Work();
  /** The one being worked out. */
  blow: Blow;
  readonly #made = new Map<number, Unknown>();
  readonly #mistakes = new Map<unknown, Mistake>();
  #size = 0;
  #pass = 0;
  /** The pools that the present pass knows something of. */
  #changed = 0;

  constructor(blow: Blow) {
    this.blow = blow;
  }

  /** The operation's result if that can be told yet, and otherwise the one formula for it. */
  make(operation: Operation, parts: Part[]): Part {
    const first = parts[0] ?? 0;
    if (isMistake(first)) return first;
    switch (operation.kind) {
      case "if":
        if (!(first instanceof Unknown)) return parts[first === 0 ? 2 : 1] ?? 0;
        if (parts[1] === parts[2] && !first.mayFail) return parts[1] ?? 0;
        break;
      case "check":
        if (!mayFail(first)) return parts[1] ?? 0;
        break;
      case "pool": {
        if (typeof first !== "number") break;
        if (first < 1) return NO_DICE;
        const sides = parts[1];
        try {
          if (typeof sides === "number") checkSize(first, sides, operation.place);
        } catch (error) {
          return this.#asValue(error);
        }
        const mistake = parts.find(isMistake);
        if (mistake) return mistake;
        break;
      }
      case "apply": {
        if (areKnown(parts)) return this.resultOf(operation, parts);
        const mistake = parts.find(isMistake);
        if (mistake) return mistake;
      }
    }
    return this.#theOne(operation, parts);
  }

  #theOne(operation: Operation, parts: Part[]): Unknown {
    const hash = hashOf(operation, parts);
    const latest = this.#made.get(hash);
    for (let known = latest; known; known = known.twin) {
      this.work.steps += parts.length;
      const isAlike = known.operation.key === operation.key && known.parts.length === parts.length;
      if (isAlike && known.parts.every((part, at) => part === parts[at])) return known;
    }
    const unknown = new Unknown(this.#size++, operation, parts);
    unknown.twin = latest;
    this.#made.set(hash, unknown);
    this.work.steps += KEEPING;
    return unknown;
  }

  /** The result of any operation but a pool. */
  resultOf(operation: Operation, values: Known[]): Known {
    if (operation.kind !== "apply") {
      const first = values[0] ?? 0;
      return isMistake(first) ? first : (values[first === 0 && operation.kind === "if" ? 2 : 1] ?? 0);
    }
    for (const value of values) if (isMistake(value)) return value;
    try {
      return operation.apply(values, this.blow);
    } catch (error) {
      return this.#asValue(error);
    }
  }

  /** Equal mistakes become one object, so that the cases which hold them can be seen to be alike. */
  #asValue(error: unknown): Mistake {
    if (!(error instanceof Mistake)) throw error;
    this.work.steps += 2 * KEEPING;
    const key = keyOf(error);
    const mistake = this.#mistakes.get(key) ?? error;
    this.#mistakes.set(key, mistake);
    return mistake;
  }

  /** A number for a new search of the graph, by which it can mark where it has been. */
  newPass(): number {
    return ++this.#pass;
  }

  /** What is left of a formula if these parts of it have these values. */
  supposing(parts: readonly Unknown[], values: readonly Known[], whole: Unknown): Part {
    const pass = this.newPass();
    this.#changed = 0;
    parts.forEach((part, at) => {
      part.pass = pass;
      part.result = values[at] ?? 0;
      this.#changed |= part.pools;
    });
    return this.#simplify(whole);
  }

  readonly #simplify = (part: Part): Part => {
    if (!(part instanceof Unknown) || (part.pools & this.#changed) === 0) return part;
    if (part.pass === this.#pass) return part.result;
    const { operation, parts } = part;
    const condition = operation === IF ? this.#simplify(parts[0] ?? 0) : null;
    this.work.steps++;
    part.result =
      typeof condition === "number"
        ? this.#simplify(parts[condition === 0 ? 2 : 1] ?? 0)
        : this.make(operation, parts.map(this.#simplify));
    part.pass = this.#pass;
    return part.result;
  };
}
