import { BRANCHING, calculatorOf, cellFor, evaluate, type Scope, scopeBeforeDice } from "../../methods/language/evaluate.ts";
import type { Expression, Value } from "../../methods/language/expression.ts";
import { READINGS } from "../../methods/language/functions.ts";
import type { Blow } from "../../methods/method.ts";
import { clamp } from "../../util/numbers.ts";
import type { Graph } from "./graph.ts";
import { CHECK, IF, type Known, type Operation, type Part } from "./unknown.ts";

/** An operation on values of one type. The language's checker has made sure of the type, and the graph stops at mistakes. */
export const operation = <Input extends Known>(
  key: string,
  apply: (values: Input[]) => Known,
  mayFail = false,
  reading?: string,
): Operation => ({ key, kind: "apply", apply, mayFail, reading });

const FLOOR = operation<number>("floor", (values) => Math.floor(values[0] ?? 0));
const EQUALS = operation("=", (values) => Number(values[0] === values[1]));

export function readingOperation(reading: string): Operation {
  const known = READINGS[reading];
  const apply = (values: Known[]) => {
    const [dice, argument] = [values[0], values[1]];
    return known?.read(Array.isArray(dice) ? dice : [], typeof argument === "number" ? argument : undefined) ?? 0;
  };
  return operation(reading, apply, false, reading);
}

const GIVES_TRUTH = new Set("< <= > >= = <> and or not between".split(" "));
const ROUNDS = new Set("floor ceil round trunc".split(" "));
const KEEPS_WHOLE = new Set("+ - * if choose min max clamp abs mod public".split(" "));

const isTruth = (expression: Expression): boolean =>
  expression.kind === "value" ? isTruth(expression.formula) : expression.kind === "call" && GIVES_TRUTH.has(expression.name);

function isWhole(expression: Expression): boolean {
  if (expression.kind === "constant") return Number.isInteger(expression.value);
  if (expression.kind !== "call") return expression.kind !== "given" || expression.terms !== undefined;
  const { name, args } = expression;
  return GIVES_TRUTH.has(name) || ROUNDS.has(name) || (KEEPS_WHOLE.has(name) && args.every(isWhole));
}

/** A pool is kept apart from the condition for throwing it, so that its odds are found once for every case. */
export interface Dice {
  isThrown: Part;
  pool: Part;
}

/** Puts a rule's formulas into the graph, with all that is known of one blow filled in. */
export class Translator {
  readonly #graph: Graph;
  readonly #scope: Scope;
  readonly #pools: ReadonlyMap<string, Dice>;
  readonly #values = new Map<string, Part>();

  constructor(graph: Graph, blow: Blow, pools: ReadonlyMap<string, Dice>) {
    this.#graph = graph;
    this.#scope = scopeBeforeDice(blow);
    this.#pools = pools;
  }

  whole(expression: Expression): Part {
    const part = this.part(expression);
    if (typeof part === "number") return Math.floor(part);
    return isWhole(expression) ? part : this.#graph.make(FLOOR, [part]);
  }

  /** Translates only the results that the condition leaves possible. */
  either(condition: Part, yes: () => Part, no: () => Part): Part {
    if (typeof condition === "number") return condition === 0 ? no() : yes();
    return this.#graph.make(IF, [condition, yes(), no()]);
  }

  readonly part = (expression: Expression): Part => {
    const graph = this.#graph;
    if (expression.kind === "constant") return expression.value;
    if (expression.kind === "given") return expression.read(this.#scope.blow);
    if (expression.pools.length === 0) return graph.orMistake(() => evaluate(expression, this.#scope));
    switch (expression.kind) {
      case "value": {
        const { name, formula } = expression;
        const part = this.#values.get(name) ?? (formula.type === "text" ? this.part(formula) : this.whole(formula));
        this.#values.set(name, part);
        return part;
      }
      case "reading": {
        const dice = this.#pools.get(expression.pool);
        const argument = expression.args.map((arg) => this.whole(arg));
        const reading = readingOperation(expression.reading);
        const thrown = graph.make(reading, [dice?.pool ?? [], ...argument]);
        return dice?.isThrown === 1 ? thrown : graph.make(IF, [dice?.isThrown ?? 0, thrown, graph.make(reading, [[], ...argument])]);
      }
      case "lookup": {
        const { table, args } = expression;
        const lookup = operation<Value>(`lookup ${graph.idOf(table)}`, (keys) => cellFor(table, keys));
        return graph.make(lookup, args.map(this.part));
      }
      case "call":
        return this.#call(expression);
    }
  };

  #call(call: Expression & { kind: "call" }): Part {
    const graph = this.#graph;
    const { name, args, place } = call;
    if (name === "and" || name === "or") return this.#logic(args, name === "and");
    if (BRANCHING.includes(name)) return this.#branch(call);
    const parts = args.map(this.part);
    if (name === "=") return graph.make(EQUALS, parts);
    if (name === "<>") return graph.make(IF, [graph.make(EQUALS, parts), 0, 1]);
    const second = parts[1];
    if ((name === "+" || name === "-") && second === 0) return parts[0] ?? 0;
    const { blow } = this.#scope;
    const divides = name === "/" || name === "mod";
    const mayFail = name === "*" || (divides && !(typeof second === "number" && Math.abs(second) >= 1));
    // What may go wrong is told apart by its place, so that the mistake names the right one.
    const key = name === "chart" ? `chart ${blow.weapon.chart.join()}` : mayFail ? `${name} ${place.join()}` : name;
    return graph.make(operation<number>(key, calculatorOf(call, blow), mayFail), parts);
  }

  /** `and` or `or`, as a chain of `if`s, since each stops at the first part that settles it. */
  #logic(args: Expression[], needsAll: boolean, from = 0): Part {
    const arg = args[from];
    if (!arg) return Number(needsAll);
    const holds = this.part(arg);
    if (from === args.length - 1 && isTruth(arg)) return holds;
    const rest = this.#logic(args, needsAll, from + 1);
    return this.#graph.make(IF, needsAll ? [holds, rest, 0] : [holds, 1, rest]);
  }

  /** `if`, `switch` or `choose`, as a chain of `if`s. */
  #branch({ name, args }: Expression & { kind: "call" }): Part {
    const graph = this.#graph;
    const last = args.length - 1;
    const at = (position: number) => (args[position] ? this.part(args[position]) : 0);
    const chain = (test: number, step: number, holds: (test: number) => Part): Part => {
      if (test >= last) return at(last);
      const otherwise = () => chain(test + step, step, holds);
      return this.either(holds(test), () => at(test + step - 1), otherwise);
    };
    if (name === "if") return chain(0, 2, at);
    const subject = at(0);
    if (name === "switch") return chain(1, 2, (test) => graph.make(EQUALS, [subject, at(test)]));
    const position = operation<number>(`choose ${last}`, ([given = 0]) => clamp(Math.floor(given), 1, last));
    const chosen = graph.make(position, [subject]);
    return graph.make(CHECK, [chosen, chain(1, 1, (test) => graph.make(EQUALS, [chosen, test]))]);
  }
}
