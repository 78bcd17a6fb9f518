import { BRANCHING, calculatorOf, cellFor } from "../../methods/language/evaluate.ts";
import type { Expression, Value } from "../../methods/language/expression.ts";
import { READINGS } from "../../methods/language/functions.ts";
import type { Blow } from "../../methods/method.ts";
import { clamp } from "../../util/numbers.ts";
import { remembering } from "../../util/remember.ts";
import type { Graph } from "./graph.ts";
import { CHECK, IF, type Known, type Operation, type Part } from "./unknown.ts";

type Call = Expression & { kind: "call" };

/** An operation on values of one type. The language's checker has made sure of the type, and the graph stops at mistakes. */
export const operation = <Input extends Known>(
  key: string,
  apply: (values: Input[], blow: Blow) => Known,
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
  expression.kind === "value"
    ? isTruth(expression.formula)
    : expression.kind === "call" && GIVES_TRUTH.has(expression.name);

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

/** Where a formula is being put: the graph, which knows the blow, and the pools and named values so far. */
export interface Context {
  graph: Graph;
  pools: ReadonlyMap<string, Dice>;
  values: Map<unknown, Part>;
}

/** Puts a formula into the graph, with all that is known of the blow filled in. */
export type Translation = (context: Context) => Part;

export const always =
  (value: Value): Translation =>
  () =>
    value;

export const applying =
  (applied: Operation, parts: Translation[]): Translation =>
  (context) =>
    context.graph.make(
      applied,
      parts.map((part) => part(context)),
    );

/** Translates only the results that the condition leaves possible. */
export const either =
  (condition: Translation, yes: Translation, no: Translation): Translation =>
  (context) => {
    const holds = condition(context);
    if (typeof holds === "number") return holds === 0 ? no(context) : yes(context);
    return context.graph.make(IF, [holds, yes(context), no(context)]);
  };

/** For what is used more than once, or nested uses would multiply. */
const once =
  (translation: Translation, key: unknown = translation): Translation =>
  (context) => {
    const part = context.values.get(key) ?? translation(context);
    context.values.set(key, part);
    return part;
  };

export const translateWhole = (expression: Expression): Translation =>
  isWhole(expression) ? translate(expression) : applying(FLOOR, [translate(expression)]);

/** Each formula is looked through once, and then serves any number of blows. */
export const translate = remembering((expression: Expression): Translation => {
  switch (expression.kind) {
    case "constant":
      return always(expression.value);
    case "given":
      return ({ graph }) => expression.read(graph.blow);
    case "value": {
      const { name, formula } = expression;
      return once(formula.type === "text" ? translate(formula) : translateWhole(formula), name);
    }
    case "reading": {
      const { pool } = expression;
      const [reading, args] = [
        readingOperation(expression.reading),
        expression.args.map((arg) => once(translateWhole(arg))),
      ];
      const thrown = applying(reading, [({ pools }) => pools.get(pool)?.pool ?? [], ...args]);
      return either(({ pools }) => pools.get(pool)?.isThrown ?? 0, thrown, applying(reading, [() => [], ...args]));
    }
    case "lookup": {
      const { table, args } = expression;
      return applying(
        operation<Value>(`lookup ${numberOf(table)}`, (keys) => cellFor(table, keys)),
        args.map(translate),
      );
    }
    case "call":
      return BRANCHING.includes(expression.name) ? translateBranching(expression) : translateCall(expression);
  }
});

let tables = 0;
const numberOf = remembering((_table: object) => tables++);

/** `if`, `switch` or `choose`, as a chain of `if`s. */
function translateBranching({ name, args }: Call): Translation {
  const parts = args.map(translate);
  const last = parts.length - 1;
  const at = (position: number) => parts[position] ?? always(0);
  const chain = (test: number, step: number, holds: (test: number) => Translation): Translation =>
    test >= last ? at(last) : either(holds(test), at(test + step - 1), chain(test + step, step, holds));
  if (name === "if") return chain(0, 2, at);
  const subject = once(at(0));
  if (name === "switch") return chain(1, 2, (test) => applying(EQUALS, [subject, at(test)]));
  const position = operation<number>(`choose ${last}`, ([given = 0]) => clamp(Math.floor(given), 1, last));
  const chosen = applying(position, [subject]);
  return applying(CHECK, [chosen, chain(1, 1, (test) => applying(EQUALS, [chosen, always(test)]))]);
}

function translateCall(call: Call): Translation {
  const { name, args, place } = call;
  const parts = args.map(translate);
  const [no, yes] = [always(0), always(1)];
  if (name === "=") return applying(EQUALS, parts);
  if (name === "<>") return either(applying(EQUALS, parts), no, yes);
  if (name === "and" || name === "or") {
    const truths = args.map((arg) => (isTruth(arg) ? translate(arg) : either(translate(arg), yes, no)));
    return truths.reduceRight((rest, part) => (name === "and" ? either(part, rest, no) : either(part, yes, rest)));
  }
  const calculate = calculatorOf(call);
  const plain = operation(name, calculate);
  // What may go wrong is told apart by its place, so that the mistake names the right one.
  const risky = operation(`${name} ${place.join()}`, calculate, true);
  const [adds, divides] = [name === "+" || name === "-", name === "/" || name === "mod"];
  return (context) => {
    const { graph } = context;
    const values = parts.map((part) => part(context));
    const second = values[1];
    if (adds && second === 0) return values[0] ?? 0;
    if (name === "chart") return graph.make(operation(`chart ${graph.blow.weapon.chart.join()}`, calculate), values);
    const mayFail = name === "*" || (divides && !(typeof second === "number" && Math.abs(second) >= 1));
    return graph.make(mayFail ? risky : plain, values);
  };
}
