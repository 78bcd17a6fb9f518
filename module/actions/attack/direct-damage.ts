import { type DirectRow, MAX_ROWS } from "../../../src/attack/card.ts";
import { sum } from "../../../src/util/numbers.ts";
import { Refusal } from "../../../src/util/phrase.ts";
import { costOfRoll } from "../../../src/ruleset/tracks.ts";
import type { Participant } from "../../data/participants.ts";
import { applyAll } from "../card-buttons.ts";
import { postCard } from "../../messages/post.ts";
import { keepingHidden } from "../../messages/viewers.ts";
import { type Audience, audience } from "../../foundry/compat.ts";
import { currentRuleset } from "../../world/ruleset.ts";
import { targetOf } from "./snapshot.ts";

/** Damage or healing that comes from no attack. */
export interface DirectDamage {
  kind: DirectRow["kind"];
  /** What causes it, as plain text. */
  source: string;
  /** In marks of the track in use. */
  cost: number;
  targets: Participant[];
  /** Dice that are shown here for the first time. */
  rolls?: Roll[];
  speaker?: Actor.Implementation;
  seenBy?: Audience;
}

export function costOfRolls(rolls: readonly Roll[]): number {
  const dice = rolls.flatMap((roll) => roll.dice).flatMap((die) => die.results.filter(({ active }) => active));
  return costOfRoll(sum(rolls.map((roll) => roll.total ?? 0)), dice.length, currentRuleset());
}

/** Posts a card with a row for each target, for the GM to apply. */
export async function postDirectDamage(effect: DirectDamage): Promise<ChatMessage.Implementation | null> {
  const { kind, source, cost, targets, rolls = [], speaker, seenBy: asked = audience() } = effect;
  const seenBy = keepingHidden(asked, targets);
  if (targets.length > MAX_ROWS)
    throw new Refusal("SHIELDS.Refusal.TooManyRows", { count: targets.length, limit: MAX_ROWS });
  const ruleset = currentRuleset();
  const aimed = targets.length > 0 ? targets.map((target) => targetOf(target, ruleset)) : [null];
  const rows = aimed.map((target) => ({ kind, source, cost, target, history: {} }));
  return postCard({ ruleset, rows, rolls, summary: source, speaker, seenBy });
}

/** The same, applied at once if this user is a GM. */
export async function applyDirectDamage(effect: DirectDamage): Promise<ChatMessage.Implementation | null> {
  const message = await postDirectDamage(effect);
  if (message && game.user.isGM) await applyAll(message);
  return message;
}
