import { Refusal } from "../../src/util/phrase.ts";
import { type CardModel, cardModelOf, type LiveRow, PromptModel } from "../data/card.ts";

/** What a message of ours shows: a card's own rows, or those of a private card that concern one victim. */
export interface Subject {
  model: CardModel;
  rows: LiveRow[];
  isPrompt: boolean;
}

/** Null for any other message. Throws a refusal if the card cannot be read. */
export function subjectOf(message: ChatMessage.Implementation): Subject | null {
  const own = cardModelOf(message);
  if (own) return { model: own, rows: own.liveRows(), isPrompt: false };
  const { system: prompt, author } = message;
  if (!(prompt instanceof PromptModel)) return null;
  // Only a GM's prompt counts, or a player could read any private card by posting one.
  const model = author?.isGM ? cardModelOf(game.messages.get(prompt.card)) : undefined;
  if (!model) throw new Refusal("SHIELDS.Refusal.CardGone");
  const rows = model.liveRows().filter(({ row, cost }) => row.target?.uuid === prompt.victim && cost > 0);
  return { model, rows, isPrompt: true };
}
