import type { Formula } from "./definition.ts";
import { call, constant, type Expression, factsFrom, type Value } from "./expression.ts";
import { FUNCTIONS, INEQUALITIES, OPERATORS, READINGS } from "./functions.ts";
import { LIMITS, Mistake, type Place } from "./mistake.ts";
import { parse } from "./parse.ts";
import type { Syntax } from "./syntax.ts";
import { cellAt, type Rows } from "./tables.ts";

/** Checks one formula, letting through only numbers, text, known names and our own functions. */

/** The names that a formula may use at its place in a rule. */
export interface Vocabulary {
  /** Throws a mistake if there is no such name. */
  valueNamed(name: string, place: Place): Expression;
  /** The total of a pool, or nothing if the name is no pool's. */
  pools: ReadonlyMap<string, Expression>;
  tables: ReadonlyMap<string, Rows>;
  /** Turns what follows `as` into a label. */
  label(text: string, place: Place): string;
}

const SPELLINGS = new Map(
  Object.entries({ "==": "=", "!=": "<>", "&&": "and", "||": "or", "!": "not", "%": "mod" }).concat(
    Object.keys({ ...READINGS, ...FUNCTIONS, ...OPERATORS }).map((name) => [name.toLowerCase(), name]),
  ),
);

const EXTREMES: Record<string, string> = { highest: "SHIELDS.Term.Highest", lowest: "SHIELDS.Term.Lowest" };

export function needing(type: Expression["type"], expression: Expression, place: Place): Expression {
  if (expression.type !== type) throw new Mistake(place, type === "number" ? "NeedsNumber" : "NeedsText");
  return expression;
}

/** A misspelled word would otherwise just never match. */
function checkComparable(one: Expression, other: Expression, place: Place): void {
  needing(one.type, other, place);
  for (const [word, { options }] of [
    [one, other],
    [other, one],
  ] as const) {
    if (word.kind !== "constant" || !options || options.includes(String(word.value))) continue;
    throw new Mistake(place, "NeverIs", { text: word.value, options: options.join(", ") });
  }
}

/** The type and options of something that is any one of these. */
function eitherOf(results: Expression[], place: Place) {
  const type = results[0]?.type ?? "number";
  for (const result of results) needing(type, result, place);
  return { type, options: type === "text" ? [...new Set(results.flatMap(({ options = [] }) => options))] : undefined };
}

function checkCall(name: string, args: Expression[], place: Place): Expression {
  const [first = constant(0), second = first] = args;
  const numbers = (some: Expression[]) => some.map((each) => needing("number", each, place));
  const made = call(name, args, place);
  if (name === "if" || name === "switch") {
    if (name === "switch" && args.length % 2 === 1) throw new Mistake(place, "Arguments", { text: name });
    const cases = name === "if" ? args : args.slice(1);
    const tests = cases.filter((_, at) => at % 2 === 0 && at < cases.length - 1);
    if (name === "if") numbers(tests);
    else for (const test of tests) checkComparable(first, test, place);
    const results = cases.filter((_, at) => at % 2 === 1 || at === cases.length - 1);
    // An `if` with no last value gives 0, or no text.
    const otherwise = cases.length % 2 === 0 ? [constant(second.type === "text" ? "" : 0)] : [];
    return { ...call(name, [...args, ...otherwise], place), ...eitherOf([...results, ...otherwise], place) };
  }
  if (name === "choose") return { ...made, ...eitherOf(args.slice(numbers([first]).length), place) };
  if (name === "=" || name === "<>") checkComparable(first, second, place);
  else numbers(args);
  if ((name === "/" || name === "mod") && second.kind === "constant" && second.value === 0) {
    throw new Mistake(place, "DivideByZero");
  }
  return name === "public" ? { ...made, secret: false, label: first.label } : made;
}

function checkLookup(name: string, table: Rows, keys: Expression[], place: Place): Expression {
  let cells: (Value | Rows)[] = [table];
  for (const key of keys) {
    cells = cells.flatMap((rows) => {
      if (typeof rows !== "object") throw new Mistake(place, "Keys", { text: name });
      needing(rows.byNumber ? "number" : "text", key, place);
      const missing = key.options?.find((word) => cellAt(rows, word) === undefined);
      if (missing !== undefined) throw new Mistake(place, "NoRow", { text: name, row: missing });
      return rows.rows.map(({ cell }) => cell);
    });
  }
  const results = [...new Set(cells)].map((cell) => {
    if (typeof cell === "object") throw new Mistake(place, "Keys", { text: name });
    return constant(cell);
  });
  return { ...factsFrom(keys, place), ...eitherOf(results, place), kind: "lookup", table, args: keys };
}

export function checkFormula(formula: Formula, vocabulary: Vocabulary, place: Place): Expression {
  function checkFunction(written: string, nodes: Syntax[], depth: number): Expression {
    const name = SPELLINGS.get(written.toLowerCase());
    const reading = name && READINGS[name];
    const known = name && (reading || FUNCTIONS[name] || OPERATORS[name]);
    if (!name || !known) throw new Mistake(place, "UnknownFunction", { text: written });
    const subject = nodes[0]?.kind === "name" ? nodes[0].name : "";
    const [total, table] = [vocabulary.pools.get(subject), vocabulary.tables.get(subject)];
    if (reading && !total && subject) vocabulary.valueNamed(subject, place);
    if (reading && !total) throw new Mistake(place, "NeedsPool", { text: written });
    if (name === "lookup" && !table) throw new Mistake(place, "NeedsTable", { text: subject || written });
    const args = nodes.slice(reading || name === "lookup" ? 1 : 0).map((node) => check(node, depth));
    const [fewest, most] = known.takes;
    if (args.length < fewest || args.length > most) throw new Mistake(place, "Arguments", { text: written });
    if (name === "lookup" && table) return checkLookup(subject, table, args, place);
    if (name === "chart") vocabulary.valueNamed("weapon.hitOn", place);
    if (!reading || !total) return checkCall(name, args, place);
    if (name === "sum") return { ...total, place };
    for (const arg of args) needing("number", arg, place);
    const label = EXTREMES[name] ?? "SHIELDS.Term.Dice";
    return {
      ...factsFrom([total, ...args], place),
      secret: false,
      label,
      kind: "reading",
      reading: name,
      pool: subject,
      args,
    };
  }

  function check(node: Syntax, above: number): Expression {
    const depth = above + 1;
    if (depth > LIMITS.formulaDepth) throw new Mistake(place, "TooDeep", { limit: LIMITS.formulaDepth });
    if (node.kind === "name") return vocabulary.valueNamed(node.name, place);
    if (node.kind === "literal") {
      if (typeof node.value === "number" && node.value > LIMITS.number)
        throw new Mistake(place, "Above", { limit: LIMITS.number });
      return constant(node.value, place);
    }
    const { name, args } = node;
    const [left, right] = args;
    if (left && !right && (name === "-" || name === "+"))
      return checkCall(name, [constant(0), check(left, depth)], place);
    if (left && name === "as") {
      if (right?.kind !== "literal" || typeof right.value !== "string" || args.length > 2)
        throw new Mistake(place, "As");
      return { ...check(left, depth), label: vocabulary.label(right.value, place) };
    }
    if (left?.kind === "call" && [left.name, name].every((sign) => INEQUALITIES.includes(sign)))
      throw new Mistake(place, "Chained");
    return checkFunction(name, args, depth);
  }

  return check(parse(formula, place), 0);
}
