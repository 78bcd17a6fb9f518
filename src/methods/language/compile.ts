import { literal, orElse, type Phrase } from "../../util/phrase.ts";
import { MAX_VITALITY } from "../../util/schemas.ts";
import type { CompiledMethod, Outcome, Trait } from "../method.ts";
import { totalOf } from "../parts.ts";
import { fill, termsOf, testOf } from "./arithmetic.ts";
import { checkDefinition } from "./check.ts";
import type { Definition } from "./definition.ts";
import { evaluate, holds, type Scope, scopeBeforeDice, wholeOf } from "./evaluate.ts";
import { Mistake } from "./mistake.ts";
import type { Program, Wording } from "./program.ts";
import { assignmentsOf, play } from "./throws.ts";

/** Turns a definition into the `AttackMethod` that play and the odds run. */

/** What a method uses follows from what its formulas read. */
function traitsOf(definition: Definition, { reads, outcomes }: Program): Trait[] {
  const any = (...names: string[]) => names.some((name) => reads.has(name));
  const traits: [Trait, boolean | undefined][] = [
    [
      any("rules.weaponDie") ? "weaponDieOption" : "weaponDie",
      any(...["dice", "sides", "least", "greatest", "mean"].map((part) => `weapon.${part}`)),
    ],
    ["damageType", any("weapon.type", "typeAdjustment")],
    ["charts", any("weapon.hitOn")],
    ["armorClass", any("defender.ac")],
    ["block", any("defender.shield")],
    ["nearMiss", outcomes.some(({ verdict }) => verdict === "nearMiss")],
    ["fixedDamage", definition.countsHits],
    ["modifiers", definition.abilityModifiers],
    ["armorDie", definition.armorDie],
    ["weaponModifier", definition.weaponModifier],
  ];
  return traits.filter(([, used]) => used).map(([trait]) => trait);
}

/** A built-in method's label is one or more keys, and then any values that their strings take. */
function phraseOf(wording: Wording, scope: Scope, builtIn: boolean): Phrase {
  const text = fill(wording, scope);
  if (!builtIn) return { key: literal(text) };
  const [key = text] = /^\S+(?: SHIELDS\S+)*/.exec(text) ?? [];
  if (key === text) return { key };
  return {
    key,
    data: Object.fromEntries(Object.entries(wording.values).map(([name, value]) => [name, evaluate(value, scope)])),
  };
}

function outcomeOf(program: Program, scope: Scope, builtIn: boolean): Outcome {
  const branch = program.outcomes.find(({ when }) => holds(when, scope));
  // The comparison is shown even where the rule never makes it, as when an earlier test guards its division.
  const test = orElse(() => testOf(program, scope), undefined);
  const remark = branch?.label && phraseOf(branch.label, scope, builtIn).key;
  const told = { ...(test && { test }), ...(remark && { remark }), inflicts: branch?.inflicts ?? [] };
  if (branch?.verdict !== "hit" && branch?.verdict !== "graze") {
    const nearMiss = branch?.verdict === "nearMiss" && scope.blow.ruleset.options.nearMiss;
    return { hit: false, damage: [], nearMiss, ...told };
  }
  const damage = termsOf(branch.damage, program, scope);
  if (totalOf(damage) > MAX_VITALITY) throw new Mistake(branch.damage.place, "Overflow", { limit: MAX_VITALITY });
  return {
    hit: branch.verdict === "hit",
    graze: branch.verdict === "graze",
    damage,
    ...told,
    ...(branch.soak && { soak: wholeOf(branch.soak, scope) }),
    ...(branch.multiplier && { multiplier: Number(evaluate(branch.multiplier, scope)) }),
    ignoresArmor: branch.ignoresArmor,
    workings: program.shown.flatMap((value) =>
      value.kind === "value" ? { title: value.label ?? "", terms: termsOf(value.formula, program, scope) } : [],
    ),
  };
}

/** Throws the definition's first mistake. `strings` is given for a built-in method, whose words are in `lang/`. */
export function compile(id: string, definition: Definition, strings?: string): CompiledMethod {
  const builtIn = strings !== undefined;
  const program = checkDefinition(definition, builtIn);
  const { numbers = {}, scales, requires, step } = definition;
  const { assign, rolls, readout, reach } = program;
  return {
    id,
    strings: strings ?? "",
    definition,
    program,
    numbers,
    traits: traitsOf(definition, program),
    ...(step && { step }),
    ...(scales && {
      scales: Object.fromEntries(
        Object.entries(scales).map(([name, scale]) => [name, { ...scale, numbers: { ...numbers, ...scale.numbers } }]),
      ),
    }),
    nextDice: (blow, rolled) => play(program, blow, rolled).next,
    ...(assign && { choices: (rolled) => assignmentsOf(assign, rolled[rolls[0]?.role ?? ""]?.length ?? 0) }),
    outcome: (blow, rolled, choice) => outcomeOf(program, play(program, blow, rolled, choice).scope, builtIn),
    ...(reach.length > 0 && {
      reach(blow, rolled) {
        const { scope } = play(program, blow, rolled);
        const read = () => {
          const line = reach.find(({ when }) => holds(when, scope));
          return line ? phraseOf(line.label, scope, builtIn) : { key: "SHIELDS.Reach.Nothing" };
        };
        // A line that fails must not keep the card from being drawn.
        return orElse(read, { key: "SHIELDS.Reach.Unknown" });
      },
    }),
    readout(blow) {
      const scope = scopeBeforeDice(blow);
      // A formula that fails for one figure must not keep its sheet from opening.
      return readout.flatMap(({ label, value, when }) =>
        orElse(() => (holds(when, scope) ? [{ label, value: wholeOf(value, scope) }] : []), []),
      );
    },
    refuses({ track, pointsPerDie }) {
      if (!requires || (track === requires.track && pointsPerDie === (requires.pointsPerDie ?? pointsPerDie)))
        return null;
      return builtIn ? requires.label : literal(requires.label);
    },
  };
}
