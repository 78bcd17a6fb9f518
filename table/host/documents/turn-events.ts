import { Hooks } from "../hooks.ts";
import type { Combat } from "./combat.ts";

export interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

export const announce = (event: string, combat: Combat, combatantId?: string | null) =>
  Hooks.callAll("practiceTable.combatEvent", event, { combat, combatant: combat.combatants.get(combatantId) });

/** Every tab hears of a change of turn. Only a step forward starts and ends turns and rounds. */
export function announceTurn(combat: Combat): void {
  const { previous, current } = combat;
  const rounds = current.round - previous.round;
  const turns = Number(current.turn) - Number(previous.turn);
  if (rounds === 0 && current.combatantId === previous.combatantId) return;
  if (rounds > 0 || (rounds === 0 && turns > 0)) {
    if (previous.round === 0) announce("combatStart", combat);
    else announce("turnEnd", combat, previous.combatantId);
    if (rounds > 0 && previous.round > 0) announce("roundEnd", combat);
    if (rounds > 0) announce("roundStart", combat);
    announce("turnStart", combat, current.combatantId);
  } else announce("combatRewind", combat);
  Hooks.callAll("combatTurnChange", combat, previous, current);
}
