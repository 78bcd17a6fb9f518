import { Refusal } from "../../../src/util/phrase.ts";
import { requireAbleToAct } from "../../data/alive.ts";
import { powersOf } from "../../data/item-powers.ts";
import { isStowed, isUnidentified } from "../../data/magic.ts";
import { participantOf, participantsOf, type Someone, targetedTokens } from "../../data/participants.ts";
import { hasUses, markUse, usesLeftOf } from "../../data/uses.ts";
import { t } from "../../foundry/notify.ts";
import { inTurn } from "../../foundry/queue.ts";
import { paragraphsOf } from "../../foundry/rich-text.ts";
import { postCheck } from "../../messages/check.ts";
import { aimPowers, checkedGroups, postPowers, type PowerUse } from "./post-powers.ts";
import { workingPowers } from "./working-powers.ts";
import { requireAtHand } from "../../data/goods.ts";

export interface UseOptions {
  /** The user's targets, unless given. */
  targets?: Someone | Iterable<Someone>;
}

/** The actor that holds an item, if this user may act for it now. */
export function userOf({ actor, name }: Item.Implementation): Actor.Implementation {
  if (!actor || actor.pack) throw new Refusal("SHIELDS.Refusal.NotCarried", { name });
  if (!actor.isOwner) throw new Refusal("SHIELDS.Refusal.NotYours", { name: actor.name });
  requireAbleToAct(actor);
  return actor;
}

const spending = (item: Item.Implementation) => (usesLeftOf(item) === null ? {} : { usedItem: item.uuid });

/** Who takes which of an item's powers. Throws any refusal before a card is posted or a use is spent. */
export function planItemPowers(
  item: Item.Implementation,
  speaker: Actor.Implementation,
  { targets }: UseOptions,
): PowerUse {
  const user = participantOf(speaker);
  const aimed = aimPowers(workingPowers(item), user, participantsOf(targets ?? targetedTokens()));
  const use = { source: item.name, user, aimed, unidentified: isUnidentified(item), ...spending(item) };
  checkedGroups(use);
  return use;
}

export function requireUseLeft(item: Item.Implementation): void {
  if (!hasUses(item) || usesLeftOf(item) !== 0) return;
  const { quantity, uses } = item.system;
  throw new Refusal(`SHIELDS.Power.Refusal.Spent.${quantity === 0 ? "dose" : uses.per}`, { name: item.name });
}

async function use(item: Item.Implementation, options: UseOptions): Promise<ChatMessage.Implementation | null> {
  const speaker = userOf(item);
  const { name } = item;
  requireAtHand(item);
  requireUseLeft(item);
  if (isStowed(item)) throw new Refusal("SHIELDS.Magic.Refusal.NotWorn", { name });
  const { powers, unreadable } = powersOf(item);
  if (powers.length === 0 && unreadable[0]) throw unreadable[0];
  const description = "description" in item.system ? paragraphsOf(item.system.description) : [];
  const lines = isUnidentified(item) ? [t("SHIELDS.Magic.GmTells")] : description;
  const message = await (powers.length > 0
    ? postPowers(planItemPowers(item, speaker, options))
    : postCheck({ title: name, lines, speaker, ...spending(item) }));
  if (message?.id && hasUses(item)) await markUse(item, message.id, true);
  return message;
}

/** Uses a breath, a potion, a wand or the like. One bearer's uses go in turn, so that each counts what the last has left. */
export const useItem = (item: Item.Implementation, options: UseOptions = {}) =>
  inTurn(item.actor ?? item, () => use(item, options));
