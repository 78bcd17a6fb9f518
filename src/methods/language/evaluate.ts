import { clamp } from "../../util/numbers.ts";
import type { Blow } from "../method.ts";
import { constant, type Expression, type Reading, type Value } from "./expression.ts";
import { FUNCTIONS, INEQUALITIES, OPERATORS } from "./functions.ts";
import { LIMITS, Mistake } from "./mistake.ts";
import { cellAt, type Rows } from "./tables.ts";

/** All that a formula can see. Play reads real dice; the odds may answer from a summary of them. */
export interface Scope {
  blow: Blow;
  /** Values that have been worked out, by name. `evaluate` adds to it. */
  values: Map<string, Value>;
  read(reading: Reading, argument?: number): number;
}

const NOTHING = constant(0);

/** For formulas that read no dice. */
export const scopeBeforeDice = (blow: Blow): Scope => ({ blow, values: new Map(), read: () => 0 });

/** Takes off the error of floating point, so that a third times three is one. */
function exact(value: number): number {
  const nearest = Math.round(value * 1e6) / 1e6;
  return (Math.abs(value - nearest) < 1e-9 ? nearest : value) + 0;
}

export const holds = (expression: Expression, scope: Scope): boolean => evaluate(expression, scope) !== 0;

/** A fraction that is left at the end of a formula is rounded down. */
export const wholeOf = (expression: Expression, scope: Scope): number =>
  Math.floor(Number(evaluate(expression, scope)));

export const BRANCHING = ["if", "switch", "choose"];

/** Which of its parts an `if`, a `switch` or a `choose` comes to. */
export function branchOf({ name, args }: Expression & { kind: "call" }, scope: Scope): Expression {
  const part = (position: number) => args[position] ?? NOTHING;
  if (name === "choose") return part(clamp(wholeOf(part(0), scope), 1, args.length - 1));
  const subject = name === "switch" ? evaluate(part(0), scope) : null;
  for (let test = subject === null ? 0 : 1; test < args.length - 1; test += 2) {
    const value = evaluate(part(test), scope);
    if (subject === null ? value !== 0 : value === subject) return part(test + 1);
  }
  return part(args.length - 1);
}

function evaluateCall(expression: Expression & { kind: "call" }, scope: Scope): Value {
  const { name, args } = expression;
  const at = (position: number) => evaluate(args[position] ?? NOTHING, scope);
  switch (name) {
    case "if":
    case "switch":
    case "choose":
      return evaluate(branchOf(expression, scope), scope);
    case "and":
      return Number(args.every((arg) => holds(arg, scope)));
    case "or":
      return Number(args.some((arg) => holds(arg, scope)));
    case "=":
      return Number(at(0) === at(1));
    case "<>":
      return Number(at(0) !== at(1));
    default:
  }
  return calculatorOf(expression)(
    args.map((arg) => Number(evaluate(arg, scope))),
    scope.blow,
  );
}

/** An operator or function that takes plain numbers, with its checks. The odds use it too. */
export function calculatorOf({ name, place }: Expression & { kind: "call" }): (values: number[], blow: Blow) => number {
  const [apply, divides] = [(OPERATORS[name] ?? FUNCTIONS[name])?.apply, name === "/" || name === "mod"];
  // A comparison needs no checks.
  if (apply && INEQUALITIES.includes(name)) return apply;
  return (values, blow) => {
    if (divides && values[1] === 0) throw new Mistake(place, "DivideByZero");
    const result = apply?.(values, blow) ?? 0;
    if (Math.abs(result) > LIMITS.number) throw new Mistake(place, "Overflow", { limit: LIMITS.number });
    return Number.isInteger(result) ? result + 0 : exact(result);
  };
}

/** The checker has made sure that every key finds a row, and that the last finds a value. */
export function cellFor(table: Rows, keys: Value[]): Value {
  const step = (rows: Value | Rows | undefined, key: Value) => (typeof rows === "object" ? cellAt(rows, key) : rows);
  const cell = keys.reduce(step, table);
  return typeof cell === "object" ? 0 : (cell ?? 0);
}

/** Works out only what is needed, so `if` can guard a division. Throws a mistake where a rule cannot go on. */
export function evaluate(expression: Expression, scope: Scope): Value {
  switch (expression.kind) {
    case "constant":
      return expression.value;
    case "given":
      return expression.read(scope.blow);
    case "value": {
      const { name, formula } = expression;
      const known = scope.values.get(name);
      if (known !== undefined) return known;
      const value = formula.type === "text" ? evaluate(formula, scope) : wholeOf(formula, scope);
      scope.values.set(name, value);
      return value;
    }
    case "reading":
      return scope.read(expression, expression.args[0] && wholeOf(expression.args[0], scope));
    case "call":
      return evaluateCall(expression, scope);
    case "lookup":
      return cellFor(
        expression.table,
        expression.args.map((key) => evaluate(key, scope)),
      );
  }
}
