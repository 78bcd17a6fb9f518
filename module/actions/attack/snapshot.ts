import type { AttackRow, Target } from "../../../src/attack/card.ts";
import { Refusal } from "../../../src/util/phrase.ts";
import type { Ruleset } from "../../../src/ruleset/ruleset.ts";
import type { Sight } from "../../data/magic.ts";
import type { Participant } from "../../data/participants.ts";

/** What a card keeps of those in a fight. */
export function snapshotOf({ actor, name, img }: Participant, ruleset: Ruleset, sight?: Sight): AttackRow["attacker"] {
  if (!actor.stats) throw new Refusal("SHIELDS.Refusal.NoActor", { name });
  return { uuid: actor.uuid, name, img, figure: actor.stats.figureUnder(ruleset, sight) };
}

export function targetOf(participant: Participant, ruleset: Ruleset): Target {
  return { ...snapshotOf(participant, ruleset), since: participant.actor.stats?.ledger.latest ?? 0 };
}
