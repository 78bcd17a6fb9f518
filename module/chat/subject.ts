import { Refusal } from "../../src/util/phrase.ts";
import { type CardModel, cardModelOf, type LiveRow, PromptModel } from "../data/card.ts";
import { audienceOf, viewersOf } from "../messages/viewers.ts";

/** What a message of ours shows: a card's own rows, or those of a private card that concern one victim. */
export interface Subject {
  model: CardModel;
  rows: LiveRow[];
  isPrompt: boolean;
}

/** Null for any other message. Throws a refusal if the card cannot be read. */
export function subjectOf(message: ChatMessage.Implementation): Subject | null {
  const own = cardModelOf(message);
  // Foundry hides a blind message from its author only if it has dice.
  if (own && message.blind && !viewersOf(audienceOf(message), message.author).some(({ id }) => id === game.user.id))
    return null;
  if (own) return { model: own, rows: own.liveRows(), isPrompt: false };
  const { system: prompt, author } = message;
  if (!(prompt instanceof PromptModel)) return null;
  // Only a GM's prompt counts, or a player could read any private card by posting one.
  const model = author?.isGM ? cardModelOf(game.messages.get(prompt.card)) : undefined;
  if (!model) throw new Refusal("SHIELDS.Refusal.CardGone");
  // Until its dice are assigned a blow has not hit, and the victim is not told of it.
  const hasHit = ({ cost, harm, stage }: LiveRow) =>
    cost + harm.impacts.length + harm.saving.length > 0 && stage !== "unassigned";
  const rows = model.liveRows().filter((live) => live.row.target?.uuid === prompt.victim && hasHit(live));
  return { model, rows, isPrompt: true };
}
