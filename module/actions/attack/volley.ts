import { type Participant, participantsOf, participantOf, selectedTokens } from "../../data/participants.ts";
import { stillStrikes } from "../../combat/ties.ts";

export interface Swing {
  attacker: Participant;
  item: Item.OfType<"weapon">;
}

/**
 * Who strikes when a weapon card is clicked: its bearer or, if that is one of several selected monsters, all of them.
 * Each uses its own card of that name, or else its first. Nobody who is targeted or down joins in.
 */
export function volleyOf(item: Item.OfType<"weapon">, bearer: Actor.Implementation, targets: Participant[]): Swing[] {
  const joins = (actor: Actor.Implementation | null) =>
    actor?.type === "monster" && actor.isOwner && !targets.some((target) => target.actor === actor);
  const selected = participantsOf(selectedTokens().filter(({ actor }) => joins(actor)));
  // A sidebar monster stands for its unlinked tokens, which share its id.
  const leads = selected.some(({ actor }) => actor === bearer || (!bearer.isToken && actor.id === bearer.id));
  const swings = selected.flatMap((attacker) => {
    const cards = attacker.actor.itemsOf("weapon");
    const own = cards.find(({ id }) => id === item.id) ?? cards.find(({ name }) => name === item.name) ?? cards[0];
    return own && canStrike(attacker.actor) ? [{ attacker, item: own }] : [];
  });
  return leads && swings.length > 0 ? swings : [{ attacker: participantOf(bearer), item }];
}

/** A figure felled in a tie still takes its blow. */
function canStrike(actor: Actor.Implementation): boolean {
  const combatant = game.combat?.combatants.find((each) => each.actor === actor);
  return combatant ? !combatant.isDefeated || stillStrikes(combatant) : !actor.stats?.ledger.tally.down;
}
