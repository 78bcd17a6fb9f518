import * as v from "valibot";
import { plainFigure } from "../figure/figure.ts";
import { weaponFrom } from "../figure/weapon.ts";
import { ArmorRow } from "../ruleset/armor-types.ts";
import { Refusal } from "../util/phrase.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import { bonus, key } from "../util/schemas.ts";
import { armorDie } from "./armor-die.ts";
import { classic } from "./classic.ts";
import { flat2d6 } from "./flat-2d6.ts";
import { graded } from "./graded.ts";
import { lowDie } from "./low-die.ts";
import type { AttackMethod, Trait } from "./method.ts";
import { oneRoll } from "./one-roll.ts";
import { opposed } from "./opposed.ts";
import { overArmor } from "./over-armor.ts";
import { threeDice } from "./three-dice.ts";
import { weaponCard } from "./weapon-card.ts";

const OURS: AttackMethod[] = [
  oneRoll,
  threeDice,
  weaponCard,
  lowDie,
  overArmor,
  flat2d6,
  graded,
  armorDie,
  opposed,
  classic,
];

const methods = new Map(OURS.map((method) => [method.id, method]));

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
  if (methods.has(method.id)) throw new Refusal("SHIELDS.Refusal.MethodTaken", { id: method.id });
  methods.set(method.id, method);
}

export const allMethods = (): AttackMethod[] => [...methods.values()];

export function methodNamed(id: string): AttackMethod {
  const method = methods.get(id);
  if (!method) throw new Refusal("SHIELDS.Refusal.UnknownMethod", { id });
  return method;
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
  const first = method.nextDice({ ruleset, numbers: ruleset.numbers, ...sides, toHit: [], damageBonus: [] }, {});
  if (!first || first.sides >= 20) return 1;
  return first.count * first.sides > 6 ? 2 : 3;
}
