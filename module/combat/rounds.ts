import { initiativeGroupsFor } from "../../src/attack/initiative.ts";
import { inTurn } from "../foundry/queue.ts";
import { currentRuleset } from "../world/ruleset.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { winsClaim } from "../foundry/claim.ts";
import { type CombatEntrant, standingIn } from "./entrants.ts";
import { type Initiatives, roundsOf, ruleOfRound } from "./round-record.ts";
import { announce, initiativesOf, rollInitiativeFor } from "./initiative-rolls.ts";

/** Keeps the combatants' initiative in step with the round. */

const initiativesIn = (combat: Combat.Implementation): Initiatives =>
  Object.fromEntries(combat.combatants.contents.map(({ id, initiative }) => [id, initiative ?? null]));

/** Those who get initiative unasked: newcomers, and those whose side has rolled. Any other blank is the GM's doing. */
function latecomers(combat: Combat.Implementation, standing: CombatEntrant[]): CombatEntrant[] {
  const kept = roundsOf(combat).kept[combat.round] ?? {};
  const rule = ruleOfRound(combat);
  const joins = (entrant: CombatEntrant) =>
    initiativeGroupsFor(standing, [entrant], rule).some((group) => group.joins !== null);
  const isNew = ({ id }: CombatEntrant) => combat.round > 0 && (kept[id] ?? null) === null;
  return standing.filter((entrant) => entrant.initiative === null && (isNew(entrant) || joins(entrant)));
}

const hasMovedOn = (combat: Combat.Implementation) => combat.round > 0 && combat.round !== roundsOf(combat).held;

async function write(combat: Combat.Implementation, numbers: Initiatives): Promise<void> {
  const changed = combat.combatants.contents.flatMap(({ id, initiative, isOwner }) => {
    const next = numbers[id ?? ""] ?? null;
    return isOwner && next !== initiative ? [{ _id: id, initiative: next }] : [];
  });
  if (changed.length > 0) await combat.updateEmbeddedDocuments("Combatant", changed);
}

/** Rolls initiative for those who have none and for `ids`, and moves the turn marker to whoever should act. */
async function rollAsGm(combat: Combat.Implementation, ids: string[]): Promise<void> {
  const { round, turn, combatant: current } = combat;
  const { held, kept, serial } = roundsOf(combat);
  const [before, moved] = [initiativesIn(combat), hasMovedOn(combat)];
  const wasBlank = current?.initiative === null && !current.isDefeated;
  // Dice rolled before the fight begins stand for its first round.
  const known = moved && held > 0 ? (kept[round] ?? {}) : before;
  const standing = standingIn(combat).map((entrant) => ({ ...entrant, initiative: known[entrant.id] ?? null }));
  const due = moved ? standing.filter(({ initiative }) => initiative === null) : latecomers(combat, standing);
  const asked = standing.filter((entrant) => due.includes(entrant) || ids.includes(entrant.id));
  const isWholeRound = asked.length === standing.length;
  const rule = isWholeRound ? currentRuleset().initiative : ruleOfRound(combat, moved && held > 0 ? round : held);
  const groupRolls = await rollInitiativeFor(standing, asked, rule);
  const rolled = initiativesOf(groupRolls);
  // Foundry keeps the marker on its combatant through this write, wherever that one ends up.
  await write(combat, { ...known, ...rolled });

  const winner = Math.max(
    0,
    combat.turns.findIndex(({ isDefeated }) => !isDefeated),
  );
  const marker = () => {
    if (moved) return round > held ? winner : turn;
    return wasBlank ? winner : combat.turns.findIndex(({ id }) => id === current?.id);
  };
  const rounds = {
    held: round > 0 ? round : held,
    kept: { ...(moved && { [held]: before }), [round]: { ...kept[round], ...(moved && known), ...rolled } },
    rules: { [round]: rule },
    serial: serial + 1,
  };
  const isStillThere = round > 0 && combat.round === round && turn !== null;
  await combat.update({
    ...(isStillThere && { turn: Math.max(0, marker() ?? 0) }),
    flags: { [SYSTEM_ID]: { rounds } },
  });
  await announce(
    groupRolls,
    Math.max(1, round),
    standing.every(({ id }) => id in rolled),
    rule,
  );
}

/** A player can write only their own numbers. The GM's window passes a side's number on to the rest of it. */
async function rollAsPlayer(combat: Combat.Implementation, ids: string[]): Promise<void> {
  const standing = standingIn(combat);
  const own = standing.filter(
    ({ id, combatant, initiative }) => ids.includes(id) && combatant.isOwner && initiative === null,
  );
  const rule = ruleOfRound(combat);
  const groupRolls = await rollInitiativeFor(standing, own, rule);
  await write(combat, { ...initiativesIn(combat), ...initiativesOf(groupRolls) });
  await announce(groupRolls, Math.max(1, combat.round), false, rule);
}

/** Each combat has a queue of its own, so that dice being entered by hand hold up no card. */
function inCombat(combat: Combat.Implementation, job: () => Promise<void>): Promise<void> {
  return inTurn(combat, async () => {
    if (game.combats.get(combat.id ?? "")) await job();
  });
}

export const rollByHand = (combat: Combat.Implementation, ids: string[]): Promise<void> =>
  inCombat(combat, () => (game.user.isGM ? rollAsGm : rollAsPlayer)(combat, ids));

/** Safe to call at any time and in any tab: only one tab of the active GM acts, and only if something is due. */
export async function rollMissingInitiative(combat: Combat.Implementation): Promise<void> {
  if (!game.user.isActiveGM) return;
  await inCombat(combat, async () => {
    const isDue = hasMovedOn(combat) || latecomers(combat, standingIn(combat)).length > 0;
    if (isDue && (await winsClaim(combat, String(roundsOf(combat).serial)))) await rollAsGm(combat, []);
  });
}
