import type { Purse } from "../../../src/character/coin.ts";
import type { Move } from "../../../src/treasure/holder.ts";
import { creditFor } from "../../../src/treasure/transfer.ts";
import { Refusal } from "../../../src/util/phrase.ts";
import { mover, requireAllowed } from "../../authority/moves.ts";
import { sendMove } from "../../authority/requests.ts";
import { findHolder } from "../../data/holders.ts";
import { t } from "../../foundry/notify.ts";

/** An actor, or with an item's id, a pile or a container of theirs. */
export interface Place {
  actor: Actor.Implementation;
  item: string;
}

/** Moves so many of a pile, or so much of the coin in a purse or a container. Throws a refusal if it cannot. */
export async function moveGoods(from: Place, amount: number | Purse, to: Place): Promise<void> {
  const ends = { from: from.actor.uuid, item: from.item, to: to.actor.uuid, into: to.item };
  const move: Move = { id: foundry.utils.randomID(), ...ends, amount };
  const name = typeof amount === "number" ? from.actor.items.get(from.item)?.name : t("SHIELDS.Move.Coin");
  const isOwnAffair = from.actor.isOwner && to.actor.isOwner && (from.actor === to.actor || !game.users.activeGM);
  try {
    requireAllowed(move, game.user);
    if (!creditFor(move, findHolder)) return;
    if (!isOwnAffair && !game.user.isActiveGM) await sendMove(move);
    else if (!(await mover.move(move))) throw new Refusal("SHIELDS.Refusal.Vetoed");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // The item is named here, as this user knows it.
    throw new Refusal(error.phrase.key, { name: name ?? t("SHIELDS.Move.It"), ...error.phrase.data });
  }
}
