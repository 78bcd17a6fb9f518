import { isTied } from "../../src/attack/initiative.ts";
import { currentRuleset } from "../world/ruleset.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { fighterOf } from "./entrants.ts";

const fellThisRound = (combatant: Combatant.Implementation) =>
  combatant.isDefeated && combatant.getFlag(SYSTEM_ID, "felledInTie") === combatant.combat?.round;

const isUp = ({ combat, initiative }: Combatant.Implementation) =>
  Boolean(combat?.round) && combat?.combatant?.initiative === initiative;

const actingAmong = (combatants: Combatant.Implementation[]) =>
  combatants.filter((each) => !each.isDefeated || fellThisRound(each)).map(fighterOf);

/** Those of `combatants` who act at the same moment as a rival. */
export function tiedAmong(combatants: Combatant.Implementation[]): Combatant.Implementation[] {
  const fighters = actingAmong(combatants);
  const { initiative } = currentRuleset();
  return fighters.filter((fighter) => isTied(fighter, fighters, initiative)).map(({ combatant }) => combatant);
}

/** The round to note on a figure that falls now, if the marker is in its tie. */
export function roundOfTie(combatant: Combatant.Implementation): number | null {
  const { combat } = combatant;
  if (!combat || !isUp(combatant)) return null;
  return isTied(fighterOf(combatant), actingAmong(combat.turns), currentRuleset().initiative) ? combat.round : null;
}

/** A figure felled in a tie strikes until the marker leaves that tie, so the end of a tie needs no write. */
export const stillStrikes = (combatant: Combatant.Implementation): boolean =>
  fellThisRound(combatant) && isUp(combatant);
