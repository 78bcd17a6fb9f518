import type { Command } from "../../src/attack/command.ts";
import { decide } from "../../src/attack/decide.ts";
import { type Phrase, Refusal } from "../../src/util/phrase.ts";
import { marksPerUnit } from "../../src/ruleset/tracks.ts";
import { victimOf } from "../data/actors.ts";
import { cardModelOf } from "../data/card.ts";
import { currentRuleset } from "../world/ruleset.ts";
import type { Request } from "./protocol.ts";
import { enqueue } from "../foundry/queue.ts";

async function carryOut(cardId: string, command: Command, sender: User.Implementation): Promise<void> {
  const model = cardModelOf(game.messages.get(cardId));
  if (!model) throw new Refusal("SHIELDS.Refusal.CardGone");
  const { actor } = model.liveRow(command.row);
  const decision = decide(model.card, command, {
    sender: { isGM: sender.isGM, ownsVictim: actor?.testUserPermission(sender, "OWNER") ?? false },
    victim: victimOf(actor),
    ruleset: currentRuleset(),
  });
  if ("refusal" in decision) throw new Refusal(decision.refusal.key, decision.refusal.data);

  const receipt = Object.values(decision.row?.history ?? {}).find(({ act }) => act === "wound" || act === "heal");
  const damage = actor &&
    receipt && {
      actor,
      message: model.parent,
      track: receipt.track,
      amount: (receipt.act === "heal" ? -receipt.marks : receipt.marks) / marksPerUnit(receipt.track),
    };
  if (damage && !Hooks.call("splintered-shields.preApplyDamage", damage)) throw new Refusal("SHIELDS.Refusal.Vetoed");
  if (decision.ledger) {
    await actor?.stats?.write(decision.ledger);
    // A module can cancel an update, and then the card must not say that it happened.
    const stored = actor?.stats?.ledger.stored.receipts ?? {};
    if (!Object.keys(decision.ledger.set.receipts).every((key) => key in stored))
      throw new Refusal("SHIELDS.Refusal.Vetoed");
  }
  if (decision.row) await model.parent.update({ system: { rows: { [command.row]: decision.row } } });
  if (damage) Hooks.callAll("splintered-shields.applyDamage", damage);
}

/** Runs on the active GM's client. A refused command does not stop the rest; the first refusal is given back. */
export function execute({ card, commands }: Request, sender: User.Implementation): Promise<Phrase | null> {
  return enqueue(async () => {
    const refusals: Phrase[] = [];
    for (const command of commands) {
      try {
        await carryOut(card, command, sender);
      } catch (error) {
        if (!(error instanceof Refusal)) console.error(error);
        refusals.push(
          error instanceof Refusal ? error.phrase : { key: "SHIELDS.Refusal.Failed", data: { cause: String(error) } },
        );
      }
    }
    return refusals[0] ?? null;
  });
}
