import type { Row } from "../../src/attack/card.ts";
import { storeCard } from "../../src/attack/stored-card.ts";
import type { Ruleset } from "../../src/ruleset/ruleset.ts";
import type { Audience } from "../foundry/compat.ts";

interface Envelope {
  /** What an exported log shows, since the card itself is drawn from its data. */
  summary: string;
  rolls?: Roll[];
  speaker?: Actor.Implementation | undefined;
  seenBy: Audience;
}

export async function post(
  data: Pick<ChatMessage.CreateData, "type" | "system">,
  { summary, rolls = [], speaker, seenBy }: Envelope,
): Promise<ChatMessage.Implementation | null> {
  const message = await ChatMessage.create({
    ...data,
    ...seenBy,
    ...(speaker && { speaker: ChatMessage.getSpeaker({ actor: speaker }) }),
    ...(rolls.length > 0 && { rolls, sound: CONFIG.sounds.dice }),
    content: `<p>${foundry.utils.escapeHTML(summary)}</p>`,
  });
  return message ?? null;
}

export function postCard({ ruleset, rows, ...envelope }: Envelope & { ruleset: Ruleset; rows: Row[] }) {
  return post({ type: "card", system: storeCard(ruleset, rows) }, envelope);
}
