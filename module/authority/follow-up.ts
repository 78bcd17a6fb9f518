import { appliesItself } from "../../src/attack/row-state.ts";
import { Refusal } from "../../src/util/phrase.ts";
import { actorAt } from "../data/actors.ts";
import { post } from "../messages/post.ts";
import { audienceOf, viewersOf } from "../messages/viewers.ts";
import { winsClaim } from "../foundry/claim.ts";
import { type CardModel, cardModelOf, type LiveRow, PromptModel } from "../data/card.ts";
import { orRefusal, t, warn } from "../foundry/notify.ts";
import { currentRuleset } from "../world/ruleset.ts";
import { isOn } from "../world/switches.ts";
import { execute } from "./execute.ts";
import { enqueue } from "../foundry/queue.ts";

/** What the active GM's client does unasked when a card appears or moves on. */

/** Nobody looks an automatic blow over, so it must be under the world's rules and from someone its author plays. */
function isTrusted({ parent: { author }, card }: CardModel, { row }: LiveRow): boolean {
  if (row.kind !== "attack" || !author || JSON.stringify(card.ruleset) !== JSON.stringify(currentRuleset()))
    return false;
  return author.isGM || actorAt(row.attacker.uuid)?.testUserPermission(author, "OWNER") === true;
}

async function applyAutomatically(model: CardModel, rows: LiveRow[]): Promise<void> {
  const ready = isOn("autoApply") ? rows.filter((row) => appliesItself(row) && isTrusted(model, row)) : [];
  if (ready.length === 0) return;
  // One id for all, so that a second tab or a second call knows the work as a repeat.
  const commands = ready.map(
    ({ id, stamp }) => ({ type: "apply", amount: "full", id: "automatic", row: id, stamp }) as const,
  );
  const refusal = await execute({ card: model.card.id, commands }, game.user);
  // A row that must wait for a save against death is taken up again when that is made.
  if (refusal && refusal.key !== "SHIELDS.Refusal.SaveFirst") warn(refusal);
}

/** A victim's owners are asked about a private blow in a message of their own. */
async function promptOwners({ parent: message, card }: CardModel, actor: Actor.Implementation): Promise<void> {
  const viewers = viewersOf(audienceOf(message), message.author);
  const owners = game.users.filter(
    (user) => !user.isGM && !viewers.includes(user) && actor.testUserPermission(user, "OWNER"),
  );
  const isAsked = ({ system }: ChatMessage.Implementation) =>
    system instanceof PromptModel && system.card === card.id && system.victim === actor.uuid;
  if (owners.length === 0 || game.messages.some(isAsked) || !(await winsClaim(message, actor.uuid))) return;
  await post(
    { type: "prompt", system: { card: card.id, victim: actor.uuid } },
    {
      summary: t("SHIELDS.Card.PromptSummary", { name: actor.name }),
      seenBy: { whisper: owners.map(({ id }) => id), blind: false },
    },
  );
}

export async function followUp(message: ChatMessage.Implementation): Promise<void> {
  const model = cardModelOf(message);
  const isPrivate = message.whisper.length > 0;
  if (!model || !game.user.isActiveGM || !(isPrivate || isOn("autoApply"))) return;
  const rows = orRefusal(() => model.liveRows());
  if (rows instanceof Refusal) return;
  for (const { actor, stage } of isPrivate ? rows : []) {
    if (actor && (stage === "shield" || stage === "save")) await enqueue(() => promptOwners(model, actor));
  }
  await applyAutomatically(model, rows);
}
