import { armorDieSides, armorStops } from "../figure/armor.ts";
import { greatestOf } from "../util/formula.ts";
import type { Assignment, Blow, Outcome, Pool, Rolled, Term, Test } from "../methods/method.ts";
import { secret, totalOf } from "../methods/parts.ts";
import { methodNamed, uses } from "../methods/registry.ts";
import { sum } from "../util/numbers.ts";
import { costOfDamage } from "../ruleset/tracks.ts";

/** Runs a method, and adds what every method shares: the best assignment, armor, and the cost on the track. */

export interface Result {
  hit: boolean;
  nearMiss: boolean;
  damage: number;
  /** What it takes off the track, in marks. */
  cost: number;
  test: Test | undefined;
  damageTerms: Term[];
  remark: string | undefined;
}

export const ARMOR_ROLE = "armor";

const NO_CHOICE: Assignment = { hit: [], damage: [] };

/** The ways to assign these dice; none where the method leaves no choice. */
export function choicesOf({ ruleset }: Pick<Blow, "ruleset">, rolled: Rolled): Assignment[] {
  return methodNamed(ruleset.method).choices?.(rolled) ?? [];
}

function outcomesOf(blow: Blow, rolled: Rolled): Outcome[] {
  const method = methodNamed(blow.ruleset.method);
  return (method.choices?.(rolled) ?? [NO_CHOICE]).map((choice) => method.outcome(blow, rolled, choice));
}

/** The dice still to throw, or null when the blow can be resolved. */
export function nextDice(blow: Blow, rolled: Rolled): Pool | null {
  const pool = methodNamed(blow.ruleset.method).nextDice(blow, rolled);
  if (pool) return pool;
  const { die } = blow.defender.armor;
  if (rolled[ARMOR_ROLE] || die === 0 || !uses(blow.ruleset, "armorDie")) return null;
  if (!outcomesOf(blow, rolled).some(({ hit }) => hit)) return null;
  const merge = (face: number) => armorStops(die, face);
  return { role: ARMOR_ROLE, count: 1, sides: armorDieSides(die), defender: true, merge };
}

function resultOf(blow: Blow, rolled: Rolled, { hit, test, remark, soak, ...outcome }: Outcome): Result {
  const armorDie = rolled[ARMOR_ROLE];
  const stopped = uses(blow.ruleset, "armorDie")
    ? armorDie && armorStops(blow.defender.armor.die, sum(armorDie))
    : soak;
  const armor = stopped === undefined ? [] : [secret("ArmorStopped", 0 - stopped)];
  // A gaze or a web whose printed damage is 0 does none, even under a method that reads no weapon die.
  const harms = !blow.weapon.natural || greatestOf(blow.weapon.damage) > 0;
  const damageTerms = hit && harms ? [...outcome.damage, ...armor] : [];
  const damage = Math.max(0, totalOf(damageTerms));
  const nearMiss = !hit && harms && outcome.nearMiss === true;
  return { hit, nearMiss, damage, cost: nearMiss ? 1 : costOfDamage(damage, blow.ruleset), test, damageTerms, remark };
}

/** A hit first, then the most damage. `choice` is a position in `choicesOf`; without one the best is taken. */
export function resolve(blow: Blow, rolled: Rolled, choice?: number | null): Result & { choice: number } {
  const results = outcomesOf(blow, rolled).map((outcome, at) => ({ ...resultOf(blow, rolled, outcome), choice: at }));
  const worth = ({ hit, damage }: Result) => (hit ? 1 + damage : 0);
  return results[choice ?? -1] ?? results.reduce((best, other) => (worth(other) > worth(best) ? other : best));
}

export interface Throw extends Pool {
  faces: number[];
}

/**
 * Checks stored faces against the dice that the method asks for. Gives the throws that fit, the same by role, and the
 * first pool that has no fitting faces. Faces that were never asked for are left out.
 */
export function replayDice(blow: Blow, stored: Rolled): { throws: Throw[]; rolled: Rolled; missing: Pool | null } {
  const throws: Throw[] = [];
  const rolled: Rolled = {};
  for (let pool = nextDice(blow, rolled); pool; pool = nextDice(blow, rolled)) {
    const { role, count, sides } = pool;
    if (rolled[role]) throw new Error(`${blow.ruleset.method} asks twice for its ${role} dice`);
    const faces = stored[role];
    if (faces?.length !== count || faces.some((face) => face < 1 || face > sides))
      return { throws, rolled, missing: pool };
    rolled[role] = faces;
    throws.push({ ...pool, faces });
  }
  return { throws, rolled, missing: null };
}

/** Throws every stage at once, for simulations. */
export function rollBlow(blow: Blow, rollDie: (sides: number) => number): Rolled {
  const rolled: Rolled = {};
  for (let pool = nextDice(blow, rolled); pool; pool = nextDice(blow, rolled)) {
    const { role, count, sides } = pool;
    rolled[role] = Array.from({ length: count }, () => rollDie(sides));
  }
  return rolled;
}
