import type { Term, Test } from "../method.ts";
import { term, totalOf } from "../parts.ts";
import { BRANCHING, branchOf, evaluate, type Scope, wholeOf } from "./evaluate.ts";
import type { Expression } from "./expression.ts";
import type { Program, Wording } from "./program.ts";
import { PLACEHOLDER } from "./vocabulary.ts";

/** A card's arithmetic, read off the formulas themselves, so that what it shows is what was worked out. */

export const fill = ({ text, values }: Wording, scope: Scope): string =>
  text.replace(PLACEHOLDER, (written, name: string) =>
    values[name] ? String(evaluate(values[name], scope)) : written,
  );

function partsOfSum(expression: Expression, program: Program, scope: Scope): Term[] {
  if (expression.kind === "given" && expression.terms && !program.wordings.has(expression.label ?? "")) {
    return expression.terms(scope.blow);
  }
  // A roll that was not made adds nothing worth showing.
  if (expression.kind === "reading" && scope.read({ ...expression, reading: "count" }) === 0) return [];
  if (expression.kind === "call" && !expression.label) {
    const { name, args } = expression;
    const partsAt = (at: number) => (args[at] ? partsOfSum(args[at], program, scope) : []);
    if (name === "+") return [...partsAt(0), ...partsAt(1)];
    if (name === "-") return [...partsAt(0), ...partsAt(1).map((part) => ({ ...part, value: 0 - part.value }))];
    if (BRANCHING.includes(name)) {
      // Which branch was taken may itself tell the armor.
      const secret = args.some(
        (arg, at) => arg.secret && (at === 0 || (name === "if" && at % 2 === 0 && at < args.length - 1)),
      );
      return partsOfSum(branchOf(expression, scope), program, scope).map((part) =>
        secret ? { ...part, secret } : part,
      );
    }
    if (name === "clamp") {
      const parts = partsAt(0);
      const held = Number(evaluate(expression, scope)) - totalOf(parts);
      return held === 0 ? parts : [...parts, { ...term("Held", held), secret: expression.secret }];
    }
  }
  const { pools, secret, label = pools.length > 0 ? "SHIELDS.Term.FromDice" : "SHIELDS.Term.Rule" } = expression;
  if (expression.kind === "constant" && expression.value === 0 && !expression.label) return [];
  const wording = program.wordings.get(label);
  const value = Number(evaluate(expression, scope));
  return [{ label: wording ? fill(wording, scope) : label, value, ...(secret && { secret }) }];
}

/** Whole numbers that add up to the formula's value. */
export function termsOf(expression: Expression, program: Program, scope: Scope): Term[] {
  const terms = partsOfSum(expression, program, scope);
  if (terms.every(({ value }) => Number.isInteger(value))) return terms;
  const rounded = terms.map((part) => ({ ...part, value: Math.floor(part.value) }));
  const lost = wholeOf(expression, scope) - totalOf(rounded);
  return lost === 0 ? rounded : [...rounded, term("Rounding", lost)];
}

const NEEDS = { "<": "atMost", "<=": "atMost", ">": "above", ">=": "atLeast" } as const;
const TURNED: Record<string, keyof typeof NEEDS> = { "<": ">", "<=": ">=", ">": "<", ">=": "<=" };

const isSum = (formula: Expression) => formula.kind === "call" && ["+", "-", "clamp"].includes(formula.name);

/** The side with the dice is the roll. */
export function testOf(program: Program, scope: Scope): Test | undefined {
  const { test } = program;
  if (test?.kind !== "call") return undefined;
  const turned = test.args[0]?.pools.length === 0;
  const sides = turned ? test.args.toReversed() : test.args;
  // A roll that was given a name, such as `total`, is shown part by part.
  const [roll = [], target = []] = sides.map((side) =>
    termsOf(
      side.kind === "value" && side.pools.length > 0 && isSum(side.formula) ? side.formula : side,
      program,
      scope,
    ),
  );
  const opposite = TURNED[test.name] ?? "<=";
  const sign = turned ? opposite : (TURNED[opposite] ?? "<=");
  return { roll, needs: NEEDS[sign], target: sign === "<" ? [...target, term("Under", -1)] : target };
}
