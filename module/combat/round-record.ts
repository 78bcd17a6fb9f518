import type { InitiativeRule } from "../../src/attack/initiative.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { currentRuleset } from "../world/ruleset.ts";

export type Initiatives = Record<string, number | null>;

/** What a combat's flag remembers of its rounds. */
export interface Rounds {
  /** The round whose initiative the combatants hold; 0 until the fight begins. */
  held: number;
  /** Each round's initiative by combatant, so that stepping back and on again rolls no dice. */
  kept: Record<string, Initiatives>;
  /** The rule that each round was rolled under. A fight stored before this was kept has none. */
  rules?: Record<string, InitiativeRule>;
  /** Counts the times that initiative was written, which names the next job for a tab to claim. */
  serial: number;
}

export const roundsOf = (combat: Combat.Implementation): Rounds =>
  combat.getFlag(SYSTEM_ID, "rounds") ?? { held: 0, kept: {}, serial: 0 };

/** A round finishes under the rule that it was rolled with, even if the GM changes the rules during it. */
export function ruleOfRound(combat: Combat.Implementation, round = roundsOf(combat).held): InitiativeRule {
  return roundsOf(combat).rules?.[round] ?? currentRuleset().initiative;
}
