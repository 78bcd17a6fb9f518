import { range, sum } from "../../util/numbers.ts";
import type { Assignment, Blow, Pool, Rolled } from "../method.ts";
import { checkSize } from "./check-roll.ts";
import { holds, type Scope, wholeOf } from "./evaluate.ts";
import { READINGS } from "./functions.ts";
import { LIMITS, Mistake } from "./mistake.ts";
import type { Assign, Program, Roll } from "./program.ts";

/** Plays a program's rolls against the faces that have been thrown. */

/** A roll's dice, or the throw that it still waits for. Each further throw has a role of its own. */
function diceOf(roll: Roll, scope: Scope, rolled: Rolled): number[] | Pool {
  const { label, defender, reroll, explode } = roll;
  const count = holds(roll.when, scope) ? wholeOf(roll.count, scope) : 0;
  if (count < 1) return [];
  const sides = wholeOf(roll.sides, scope);
  checkSize(count, sides, roll.place);
  const waitFor = (role: string, count: number, label?: string): Pool => ({
    role,
    count,
    sides,
    ...(defender && { defender }),
    ...(label && { label }),
  });
  const first = rolled[roll.role];
  if (!first) return waitFor(roll.role, count, label);

  const dice = [...first];
  for (let time = 1; reroll && time <= reroll.times; time++) {
    const face = wholeOf(reroll.face, scope);
    const low = [...dice.keys()].filter((at) => Number(dice[at]) <= face);
    if (low.length === 0) break;
    const role = `${roll.role}-reroll-${time}`;
    const faces = rolled[role];
    if (!faces) return waitFor(role, low.length, "SHIELDS.Role.reroll");
    for (const [turn, at] of low.entries()) dice[at] = faces[turn] ?? 0;
  }
  let latest = dice.map((face, at) => ({ face, at }));
  for (let time = 1; explode && time <= explode.times; time++) {
    const least = wholeOf(explode.face, scope);
    const high = latest.filter(({ face }) => face >= least);
    if (high.length === 0) break;
    const role = `${roll.role}-explode-${time}`;
    const faces = rolled[role];
    if (!faces) return waitFor(role, high.length, "SHIELDS.Role.explode");
    latest = high.map(({ at }, turn) => ({ at, face: faces[turn] ?? 0 }));
    for (const { face, at } of latest) {
      if (explode.asDice) dice.push(face);
      else dice[at] = sum([face, dice[at] ?? 0]);
    }
  }
  return dice;
}

/** What formulas see of the dice so far, and the next throw if there is one. Pools that are still to come are empty. */
export function play(
  { rolls, assign }: Program,
  blow: Blow,
  rolled: Rolled,
  choice?: Assignment,
): { scope: Scope; next: Pool | null } {
  const pools = new Map<string, number[]>();
  const add = (name: string, dice: number[]) =>
    pools.set(
      name,
      dice.sort((a, b) => a - b),
    );
  const scope: Scope = {
    blow,
    values: new Map(),
    read: ({ reading, pool }, argument) => READINGS[reading]?.read(pools.get(pool) ?? [], argument) ?? 0,
  };
  for (const roll of rolls) {
    const dice = diceOf(roll, scope, rolled);
    if (!Array.isArray(dice)) return { scope, next: dice };
    if (roll.name === assign?.pool) {
      if (dice.length > LIMITS.assignedDice)
        throw new Mistake(roll.place, "TooManyDice", { count: dice.length, limit: LIMITS.assignedDice });
      const at = (positions: number[] = []) => dice.filter((_, position) => positions.includes(position));
      add(assign.picked, at(choice?.hit));
      add(assign.rest, at(choice?.damage));
    }
    add(roll.name, dice);
  }
  return { scope, next: null };
}

const combinations = (positions: number[], size: number): number[][] =>
  size <= 0
    ? [[]]
    : positions.flatMap((first, at) => combinations(positions.slice(at + 1), size - 1).map((rest) => [first, ...rest]));

/** Every way to pick from `count` dice. Cards store a position in this list, so its order can never change. */
export function assignmentsOf({ pick }: Assign, count: number): Assignment[] {
  const positions = range(0, Math.min(count, LIMITS.assignedDice) - 1);
  return combinations(positions, positions.length - pick).map((damage) => ({
    hit: positions.filter((position) => !damage.includes(position)),
    damage,
  }));
}
