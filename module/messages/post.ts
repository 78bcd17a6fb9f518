import type { Row } from "../../src/attack/card.ts";
import { storeCard } from "../../src/attack/stored-card.ts";
import type { Ruleset } from "../../src/ruleset/ruleset.ts";
import { tokenOf } from "../data/participants.ts";
import type { Audience } from "../foundry/compat.ts";
import { keepingHidden } from "./viewers.ts";

interface Envelope {
  /** What an exported log shows, since the card itself is drawn from its data. */
  summary: string;
  rolls?: Roll[];
  speaker?: Actor.Implementation | undefined;
  seenBy: Audience;
}

export async function post(
  data: Pick<ChatMessage.CreateData, "type" | "system" | "flags">,
  { summary, rolls = [], speaker, seenBy }: Envelope,
): Promise<ChatMessage.Implementation | null> {
  // Given the actor alone, Foundry speaks under the actor's name, which would unmask a disguised token.
  const token = speaker && tokenOf(speaker);
  const whole = {
    ...data,
    ...keepingHidden(seenBy, speaker ? [{ actor: speaker, hidden: token?.hidden ?? false }] : []),
    ...(speaker && { speaker: ChatMessage.getSpeaker({ actor: speaker, ...(token && { token }) }) }),
    ...(rolls.length > 0 && { rolls, sound: CONFIG.sounds.dice }),
    content: `<p>${foundry.utils.escapeHTML(summary)}</p>`,
  };
  return (await ChatMessage.create(whole, { chatBubble: false })) ?? null;
}

interface CardParts {
  ruleset: Ruleset;
  rows: Row[];
  usedItem?: string | undefined;
}

export function postCard({ ruleset, rows, usedItem = "", ...envelope }: Envelope & CardParts) {
  return post({ type: "card", system: { ...storeCard(ruleset, rows), usedItem } }, envelope);
}
