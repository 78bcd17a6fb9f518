import { Refusal } from "../../src/util/phrase.ts";
import { participantsOf, selectedTokens, targetedTokens } from "../data/participants.ts";
import { applyDirectDamage, costOfRolls, type DirectDamage } from "../actions/attack/direct-damage.ts";
import { contextMenuEntry } from "../foundry/compat.ts";
import { BlowRoll } from "../dice/rolls.ts";
import { attempt } from "../foundry/notify.ts";
import { audienceOf } from "../messages/viewers.ts";
import { postDamageWithSave } from "../actions/powers/damage-with-save.ts";

/** The GM can apply any roll in chat as damage or healing, but for an attack's, whose total means nothing. */

function rolledIn(element: HTMLElement): ChatMessage.Implementation | undefined {
  const message = game.messages.get(element.dataset.messageId ?? "");
  const isLoose = message?.rolls.length && !message.rolls.some((roll) => roll instanceof BlowRoll);
  return game.user.isGM && isLoose && message.isContentVisible ? message : undefined;
}

type Use = (damage: DirectDamage) => Promise<unknown>;

async function applyRoll(
  message: ChatMessage.Implementation | undefined,
  kind: DirectDamage["kind"],
  use: Use,
): Promise<void> {
  if (!message) return;
  const selected = selectedTokens();
  const targets = participantsOf(selected.length > 0 ? selected : targetedTokens());
  if (targets.length === 0) throw new Refusal("SHIELDS.Refusal.NobodyChosen");
  const source = message.rolls.map(({ formula, total }) => `${formula} = ${total}`).join(", ");
  const { whisper, blind } = audienceOf(message);
  // Whoever rolled in private may see what came of it, unless they rolled blind.
  const roller = whisper.length > 0 && !blind && message.author ? [message.author.id] : [];
  await use({
    kind,
    source,
    targets,
    cost: costOfRolls(message.rolls),
    seenBy: { whisper: [...new Set([...whisper, ...roller])], blind },
  });
}

export function registerContextMenu(): void {
  const entry = (kind: DirectDamage["kind"], label: string, icon: string, use: Use = applyDirectDamage) =>
    contextMenuEntry({
      label,
      icon,
      visible: (element) => rolledIn(element) !== undefined,
      run: (element) => void attempt(() => applyRoll(rolledIn(element), kind, use)),
    });
  Hooks.on("getChatMessageContextOptions", (_log: unknown, entries: object[]) => {
    entries.push(
      entry("damage", "SHIELDS.Card.AsDamage", "fa-heart-crack"),
      entry("damage", "SHIELDS.Card.AsDamageWithSave", "fa-dice-d20", postDamageWithSave),
      entry("healing", "SHIELDS.Card.AsHealing", "fa-heart"),
    );
  });
}
