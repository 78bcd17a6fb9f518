import { blowOf } from "../attack/blow.ts";
import { resolve, rollBlow } from "../attack/resolve.ts";
import { routineOf } from "../attack/routine.ts";
import type { Figure } from "../figure/figure.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import {
  type Fighter,
  INITIATIVE_DIE,
  initiativeBonus,
  leftAfterSave,
  maySave,
  maySplinter,
  SAVE_DIE,
  startingMarks,
  withoutShield,
} from "./fighter.ts";
import type { RollDie } from "./seeded.ts";

/** One fight between two sides, played with dice. */

export const MAX_MELEE_ROUNDS = 200;

interface Combatant extends Fighter {
  left: number;
  foes: Combatant[];
  target?: Combatant | undefined;
}

export interface Aftermath {
  rounds: number;
  /** How many of each side still stand. */
  party: number;
  foes: number;
}

const stands = ({ left }: Combatant) => left > 0;

function suffer(victim: Combatant, cost: number, ruleset: Ruleset, roll: RollDie): void {
  const { figure, left } = victim;
  if (cost < left) victim.left -= cost;
  else if (maySplinter(figure, ruleset)) victim.figure = withoutShield(figure);
  else victim.left = maySave(figure, ruleset) && roll(SAVE_DIE) >= figure.deathSave ? leftAfterSave(left, ruleset) : 0;
}

/** Each picks a standing foe at random, and keeps at it until it falls. */
function targetOf(attacker: Combatant, roll: RollDie): Combatant | undefined {
  if (attacker.target && stands(attacker.target)) return attacker.target;
  const standing = attacker.foes.filter(stands);
  return (attacker.target = standing[roll(standing.length) - 1]);
}

function takeTurn(attacker: Combatant, ruleset: Ruleset, roll: RollDie): void {
  const { figure, weapons } = attacker;
  let struck = 0;
  for (let target = targetOf(attacker, roll); target; target = targetOf(attacker, roll)) {
    // A routine is rolled all at once, against the target as it stood.
    const defender: Figure = target.figure;
    for (const weapon of routineOf(figure, weapons, [defender], ruleset).slice(struck)) {
      const blow = blowOf({ attacker: figure, weapon, defender }, ruleset);
      suffer(target, resolve(blow, rollBlow(blow, roll)).cost, ruleset, roll);
      struck++;
      if (!stands(target)) break;
    }
    if (stands(target)) return;
  }
}

/** Those who act together, from the highest initiative down. */
function countsOf(sides: Combatant[][], ruleset: Ruleset, roll: RollDie): Combatant[][] {
  const counts = new Map<number, Combatant[]>();
  for (const side of sides) {
    const shared = ruleset.initiative === "side" ? roll(INITIATIVE_DIE) : null;
    for (const combatant of side.filter(stands)) {
      const count = shared ?? roll(INITIATIVE_DIE) + initiativeBonus(combatant, ruleset);
      counts.set(count, [...(counts.get(count) ?? []), combatant]);
    }
  }
  return [...counts].sort(([a], [b]) => b - a).map(([, together]) => together);
}

/** Pauses after every turn, so that whoever runs it decides how long to work at a stretch. */
export function* melee(
  sides: { party: Fighter[]; foes: Fighter[] },
  ruleset: Ruleset,
  roll: RollDie,
): Generator<void, Aftermath> {
  const [party, foes]: [Combatant[], Combatant[]] = [[], []];
  party.push(...sides.party.map((fighter) => ({ ...fighter, left: startingMarks(fighter, ruleset), foes })));
  foes.push(...sides.foes.map((fighter) => ({ ...fighter, left: startingMarks(fighter, ruleset), foes: party })));
  let rounds = 0;
  for (; rounds < MAX_MELEE_ROUNDS && party.some(stands) && foes.some(stands); rounds++) {
    for (const together of countsOf([party, foes], ruleset, roll)) {
      // Who stands is settled before any of them strikes, so one felled in a tie still takes its blow.
      for (const attacker of together.filter(stands)) {
        takeTurn(attacker, ruleset, roll);
        yield;
      }
    }
  }
  return { rounds, party: party.filter(stands).length, foes: foes.filter(stands).length };
}
