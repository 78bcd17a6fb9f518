import { Refusal } from "../../../src/util/phrase.ts";
import type { Ruleset } from "../../../src/ruleset/ruleset.ts";
import { stillStrikes } from "../../combat/ties.ts";
import { isDown, isHelpless, requireAbleToAct } from "../../data/alive.ts";
import { type Participant, participantsOf, participantOf, selectedTokens } from "../../data/participants.ts";
import { requireAtHand } from "../../data/goods.ts";

export interface Swing {
  attacker: Participant;
  item: Item.OfType<"weapon">;
}

export interface Volley {
  swings: Swing[];
  /** Several were selected, even if only one of them can strike. */
  isGroup: boolean;
}

const combatantOf = (actor: Actor.Implementation) => game.combat?.combatants.find((each) => each.actor === actor);

/** A figure felled in a tie still takes its blow. */
function strikesInTie(actor: Actor.Implementation): boolean {
  const combatant = combatantOf(actor);
  return combatant !== undefined && stillStrikes(combatant);
}

const canStrike = (actor: Actor.Implementation) =>
  !isHelpless(actor) && (strikesInTie(actor) || !(isDown(actor) || combatantOf(actor)?.isDefeated));

function cardLike(item: Item.OfType<"weapon">, actor: Actor.Implementation): Item.OfType<"weapon"> | undefined {
  const cards = actor.itemsOf("weapon");
  const same = cards.find(({ id }) => id === item.id) ?? cards.find(({ name }) => name === item.name);
  return same ?? cards.find(({ system }) => system.equipped) ?? cards[0];
}

/**
 * Who strikes when a weapon card is clicked: its bearer or, if that is one of several selected monsters, all of them.
 * Each uses its own card of that name, or else its first. Nobody who is targeted, down or helpless joins in.
 */
export function volleyOf(item: Item.OfType<"weapon">, bearer: Actor.Implementation, targets: Participant[]): Volley {
  const joins = (actor: Actor.Implementation | null) =>
    actor?.type === "monster" && actor.isOwner && !targets.some((target) => target.actor === actor);
  const selected = participantsOf(selectedTokens().filter(({ actor }) => joins(actor)));
  // A sidebar monster stands for its unlinked tokens, which share its id.
  const leaders = selected.filter(({ actor }) => actor === bearer || (!bearer.isToken && actor.id === bearer.id));
  const swings = selected.flatMap((attacker) => {
    const own = cardLike(item, attacker.actor);
    return own && canStrike(attacker.actor) ? [{ attacker, item: own }] : [];
  });
  if (leaders.length > 0 && swings.length > 0) return { swings, isGroup: selected.length > 1 };
  requireAtHand(item);
  for (const { actor } of [...leaders, { actor: bearer }]) if (!strikesInTie(actor)) requireAbleToAct(actor);
  return { swings: [{ attacker: participantOf(bearer), item }], isGroup: false };
}

/** A stowed weapon is drawn as part of the blow, unless it needs the hand that holds a shield. */
export function requireFreeHands({ attacker: { actor, name }, item }: Swing, ruleset: Ruleset): void {
  if (item.system.hands === 2 && ruleset.shield !== "ignore" && actor.stats?.figure.shield)
    throw new Refusal("SHIELDS.Card.NeedsBothHands", { name, weapon: item.name });
}
