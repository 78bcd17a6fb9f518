import type { Blow, Term } from "../method.ts";
import type { Place } from "./mistake.ts";
import type { Rows } from "./tables.ts";

/** A checked formula. Every name in it has been resolved, so it can reach nothing else. */

/** True is 1 and false is 0, as in a spreadsheet. */
export type Value = number | string;

export interface Facts {
  type: "number" | "text";
  /** All that a text can be, where that is known. */
  options?: readonly string[] | undefined;
  /** The pools that it depends on. With none, it is the same for every throw of one blow. */
  pools: readonly string[];
  /** Would give away the defender's armor. */
  secret: boolean;
  /** Its name in a card's arithmetic, as a key in `lang/` or literal text. */
  label?: string | undefined;
  /** Where it was written. */
  place: Place;
}

export type Expression = Facts &
  (
    | { kind: "constant"; value: Value }
    /** Known before any dice. `terms` are its parts, where it is a sum of modifiers. */
    | { kind: "given"; read(blow: Blow): Value; terms?: ((blow: Blow) => Term[]) | undefined }
    /** A `let`, a stat or an answer. Each use shares one formula, which is worked out at most once. */
    | { kind: "value"; name: string; formula: Expression }
    /** The only way that dice enter a formula. `reading` is a key of `READINGS`. */
    | { kind: "reading"; reading: string; pool: string; args: Expression[] }
    /** `name` is a key of `OPERATORS` or `FUNCTIONS`. */
    | { kind: "call"; name: string; args: Expression[] }
    | { kind: "lookup"; table: Rows; args: Expression[] }
  );

export type Reading = Expression & { kind: "reading" };

export const partsOf = (expression: Expression): Expression[] =>
  expression.kind === "value" ? [expression.formula] : "args" in expression ? expression.args : [];

/** The expressions and all that they are made of, each once. */
export function within(expressions: readonly Expression[]): Expression[] {
  const found = new Set(expressions);
  for (const expression of found) for (const part of partsOf(expression)) found.add(part);
  return [...found];
}

/** What is true of anything made from these parts. */
export const factsFrom = (parts: readonly Expression[], place: Place): Facts => ({
  type: "number",
  pools: [...new Set(parts.flatMap(({ pools }) => pools))],
  secret: parts.some(({ secret }) => secret),
  place,
});

export const constant = (value: Value, place: Place = []): Expression => ({
  ...factsFrom([], place),
  ...(typeof value === "string" && { type: "text", options: [value] }),
  kind: "constant",
  value,
});

export const call = (name: string, args: Expression[], place: Place): Expression => ({
  ...factsFrom(args, place),
  kind: "call",
  name,
  args,
});
