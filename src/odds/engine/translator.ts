import { calculatorOf, cellFor, evaluate, type Scope, scopeBeforeDice } from "../../methods/language/evaluate.ts";
import type { Expression, Value } from "../../methods/language/expression.ts";
import { READINGS } from "../../methods/language/functions.ts";
import type { Blow } from "../../methods/method.ts";
import { clamp } from "../../util/numbers.ts";
import { type Graph, IF, type Known, type Operation, type Part } from "./graph.ts";

/** An operation on values of one type. The language's checker has made sure of the type, and the graph stops at mistakes. */
export const operation = <Input extends Known>(
  key: string,
  apply: (values: Input[]) => Known,
  more?: { mayFail?: boolean; reading?: string },
): Operation => ({ key, kind: "apply", apply, ...more });

const FLOOR = operation<number>("floor", (values) => Math.floor(values[0] ?? 0));
const EQUALS = operation("=", (values) => Number(values[0] === values[1]));

export function readingOperation(reading: string): Operation {
  const apply = ([dice, argument]: Known[]) =>
    READINGS[reading]?.read(Array.isArray(dice) ? dice : [], typeof argument === "number" ? argument : undefined) ?? 0;
  return operation(reading, apply, { reading });
}

/** The results of these are whole numbers, or are so if their parts are. */
const ALWAYS_WHOLE = /^(?:[<>=]+|and|or|not|between|floor|ceil|round|trunc)$/;
const KEEPS_WHOLE = /^(?:[-+*]|if|choose|min|max|clamp|abs|mod|public)$/;

function isWhole(expression: Expression): boolean {
  if (expression.kind === "constant") return Number.isInteger(expression.value);
  if (expression.kind !== "call") return expression.kind !== "given" || expression.terms !== undefined;
  return ALWAYS_WHOLE.test(expression.name) || (KEEPS_WHOLE.test(expression.name) && expression.args.every(isWhole));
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
        const { isThrown = 0, pool = [] } = this.#pools.get(expression.pool) ?? {};
        const argument = expression.args.map((arg) => this.whole(arg));
        const read = (dice: Part) => () => graph.make(readingOperation(expression.reading), [dice, ...argument]);
        return this.either(isThrown, read(pool), read([]));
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
    const at = (position: number) => (args[position] ? this.part(args[position]) : 0);
    const last = args.length - 1;
    const firstThat = (
      from: number,
      holds: (test: number) => Part,
      step: number,
      result: (test: number) => Part,
    ): Part =>
      from >= last
        ? at(last)
        : this.either(
            holds(from),
            () => result(from),
            () => firstThat(from + step, holds, step, result),
          );
    const every = (from: number): Part =>
      from > last
        ? 1
        : this.either(
            at(from),
            () => every(from + 1),
            () => 0,
          );
    const some = (from: number): Part =>
      from > last
        ? 0
        : this.either(
            at(from),
            () => 1,
            () => some(from + 1),
          );

    switch (name) {
      case "if":
        return firstThat(0, at, 2, (test) => at(test + 1));
      case "switch": {
        const subject = at(0);
        return firstThat(
          1,
          (test) => graph.make(EQUALS, [subject, at(test)]),
          2,
          (test) => at(test + 1),
        );
      }
      case "choose": {
        const position = operation<number>(`choose ${last}`, ([given = 0]) => clamp(Math.floor(given), 1, last));
        const chosen = graph.make(position, [at(0)]);
        const checked = firstThat(1, (test) => graph.make(EQUALS, [chosen, test]), 1, at);
        return last > 1 ? checked : graph.make(IF, [chosen, checked, checked]);
      }
      case "and":
        return every(0);
      case "or":
        return some(0);
      case "=":
        return graph.make(EQUALS, [at(0), at(1)]);
      case "<>":
        return graph.make(IF, [graph.make(EQUALS, [at(0), at(1)]), 0, 1]);
      default:
    }
    const { blow } = this.#scope;
    const parts = args.map(this.part);
    if ((name === "+" || name === "-") && parts[1] === 0) return parts[0] ?? 0;
    const mayFail =
      name === "*" || ((name === "/" || name === "mod") && !(typeof parts[1] === "number" && Math.abs(parts[1]) >= 1));
    // What may go wrong is told apart by its place, so that the mistake names the right one.
    const key = name === "chart" ? `chart ${blow.weapon.chart.join()}` : mayFail ? `${name} ${place.join()}` : name;
    return graph.make(operation<number>(key, calculatorOf(call, blow), { mayFail }), parts);
  }
}
