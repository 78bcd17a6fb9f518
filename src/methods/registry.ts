import * as v from "valibot";
import { plainFigure } from "../figure/figure.ts";
import { weaponFrom } from "../figure/weapon.ts";
import { ArmorRow } from "../ruleset/armor-types.ts";
import { orElse, Refusal } from "../util/phrase.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import { bonus, key } from "../util/schemas.ts";
import { activeDefense } from "./active-defense.ts";
import { armorDie } from "./armor-die.ts";
import type { BuiltIn } from "./built-in.ts";
import { classic } from "./classic.ts";
import { criticalTable } from "./critical-table.ts";
import { dicePool } from "./dice-pool.ts";
import { flat2d6 } from "./flat-2d6.ts";
import { graded } from "./graded.ts";
import { findHouseMethod } from "./house-method.ts";
import { compile } from "./language/compile.ts";
import { readDefinition } from "./language/definition.ts";
import type { StatField } from "./language/program.ts";
import { lowDie } from "./low-die.ts";
import { manToMan } from "./man-to-man.ts";
import type { AttackMethod, Trait } from "./method.ts";
import { oneRoll } from "./one-roll.ts";
import { opposed } from "./opposed.ts";
import { overArmor } from "./over-armor.ts";
import { skillParry } from "./skill-parry.ts";
import { threeDice } from "./three-dice.ts";
import { weaponCard } from "./weapon-card.ts";

const FIRST_TEN = [oneRoll, threeDice, weaponCard, lowDie, overArmor, flat2d6, graded, armorDie, opposed, classic];

/** A module may have taken one of these ids before we did, and then its method is the one that worlds rely on. */
const NEWER = [manToMan, dicePool, skillParry, activeDefense, criticalTable];

/** Each of ours is compiled when it is first needed. */
const methods = new Map<string, AttackMethod | BuiltIn>([...FIRST_TEN, ...NEWER].map((method) => [method.id, method]));
const registered = new Set(FIRST_TEN.map(({ id }) => id));

const Essentials = v.object({
  id: key,
  strings: v.string(),
  numbers: v.record(key, v.union([bonus, ArmorRow])),
  nextDice: v.function(),
  outcome: v.function(),
});

/** Other modules are plain JavaScript, so what they hand us is checked. */
export function registerMethod(method: AttackMethod): void {
  const { issues } = v.safeParse(Essentials, method);
  if (issues) throw new Refusal("SHIELDS.Refusal.BadMethod", { part: v.getDotPath(issues[0]) ?? "id" });
  if (registered.has(method.id)) throw new Refusal("SHIELDS.Refusal.MethodTaken", { id: method.id });
  registered.add(method.id);
  methods.set(method.id, method);
}

/** Ours and modules'. House methods belong to a ruleset. */
export const methodIds = (): string[] => [...methods.keys()];
export const allMethods = (): AttackMethod[] => methodIds().map(methodNamed);

export function methodNamed(id: string): AttackMethod {
  const method = methods.get(id) ?? findHouseMethod(id);
  if (!method) throw new Refusal("SHIELDS.Refusal.UnknownMethod", { id });
  if ("outcome" in method) return method;
  const { strings, definition, oddsTable } = method;
  const compiled = { ...compile(id, readDefinition({ name: id, ...definition }), strings), oddsTable };
  methods.set(id, compiled);
  return compiled;
}

/** What a module's method is taken to read for each trait, since it has no formulas to tell us. */
const READ_FOR_TRAIT: Partial<Record<Trait, string[]>> = {
  block: ["attacker.bonus", "defender.dexAdjustment"],
  modifiers: ["attacker.levelBonus"],
};

/** Whether the method's formulas read a name such as `attacker.bonus`. */
export function reads({ method }: Ruleset, name: string): boolean {
  const { program, traits = [] } = methodNamed(method);
  return program ? program.reads.has(name) : traits.some((trait) => READ_FOR_TRAIT[trait]?.includes(name));
}

/** The stats that the method declares for actors or for weapons. A module's has those of the method whose trait it names. */
export function statsOf({ method }: Ruleset, of: StatField["of"]): StatField[] {
  const { program, traits = [] } = methodNamed(method);
  const like = [traits.includes("modifiers") && armorDie, traits.includes("block") && opposed];
  const programs = program ? [program] : like.map((ours) => (ours ? methodNamed(ours.id).program : undefined));
  return programs.flatMap((each) => each?.stats ?? []).filter((stat) => stat.of === of);
}

/** Whether a ruleset uses something, through its method or through an option. */
export function uses({ method, options }: Ruleset, trait: Trait): boolean {
  const { traits = [] } = methodNamed(method);
  if (trait === "armorDie" && options.armorDie) return true;
  if (trait === "weaponDie" && options.weaponDie && traits.includes("weaponDieOption")) return true;
  return traits.includes(trait);
}

/** How many points on a d20 one point of the method's is worth: 1 on a d20 or d100, 2 on 2d6 or 3d6, 3 on one d6. */
export function stepOf(ruleset: Ruleset): number {
  const method = methodNamed(ruleset.method);
  if (method.step) return method.step;
  const figure = plainFigure("none", ruleset);
  const sides = { attacker: figure, weapon: weaponFrom({}, ruleset), defender: figure };
  const blow = { ruleset, numbers: ruleset.numbers, ...sides, toHit: [], damageBonus: [] };
  const first = orElse(() => method.nextDice(blow, {}), null);
  if (!first || first.sides >= 20) return 1;
  return first.count * first.sides > 6 ? 2 : 3;
}
