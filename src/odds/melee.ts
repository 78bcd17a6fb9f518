import type { Ruleset } from "../ruleset/ruleset.ts";
import { SECONDS_IN } from "../util/time.ts";
import { Combatant } from "./combatant.ts";
import { type Fighter, INITIATIVE_DIE, initiativeBonus } from "./fighter.ts";
import type { RollDie } from "./seeded.ts";
import { stands, takeTurn } from "./turn.ts";

/** One fight between two sides, played with dice. */

export const MAX_MELEE_ROUNDS = 200;

export interface Aftermath {
  rounds: number;
  /** How many of each side still stand. */
  party: number;
  foes: number;
}

/** Those who act together, from the highest initiative down. */
function countsOf(sides: Combatant[][], ruleset: Ruleset, roll: RollDie): Combatant[][] {
  const counts = new Map<number, Combatant[]>();
  for (const side of sides) {
    const shared = ruleset.initiative === "side" ? roll(INITIATIVE_DIE) : null;
    for (const combatant of side.filter(stands)) {
      const count = shared ?? roll(INITIATIVE_DIE) + initiativeBonus(combatant.fighter, ruleset);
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
  const field = { ruleset, roll, now: 0 };
  party.push(...sides.party.map((fighter) => new Combatant(fighter, foes, field)));
  foes.push(...sides.foes.map((fighter) => new Combatant(fighter, party, field)));
  let rounds = 0;
  for (; rounds < MAX_MELEE_ROUNDS && party.some(stands) && foes.some(stands); rounds++) {
    field.now = rounds * SECONDS_IN.rounds;
    if (rounds > 0) for (const combatant of [...party, ...foes]) combatant.beginRound();
    for (const together of countsOf([party, foes], ruleset, roll)) {
      // Who can act is settled before any of them strikes, so one felled in a tie still takes its blow.
      for (const attacker of together.filter(({ canAct }) => canAct)) {
        takeTurn(attacker, field);
        yield;
      }
    }
  }
  return { rounds, party: party.filter(stands).length, foes: foes.filter(stands).length };
}
