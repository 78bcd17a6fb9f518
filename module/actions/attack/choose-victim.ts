import { Refusal } from "../../../src/util/phrase.ts";
import { type Participant, participantsOf, targetedTokens } from "../../data/participants.ts";
import { ask } from "../../foundry/dialog.ts";
import { t } from "../../foundry/notify.ts";
import { hasLeftoverTarget, noteLeftoverTargets } from "./leftover-targets.ts";

/**
 * The one token that the user has just targeted or else, on asking, any token on the scene or actor in the world.
 * Null if dismissed.
 */
export async function chooseVictim(): Promise<Participant | null> {
  const [target, ...others] = participantsOf(targetedTokens());
  const isLeftover = hasLeftoverTarget();
  noteLeftoverTargets();
  if (target && others.length === 0 && !isLeftover) return target;

  const tokens = game.scenes.viewed?.tokens.filter(({ actor }) => actor?.stats !== undefined) ?? [];
  const onScene = participantsOf(tokens);
  // A sidebar monster shares its id with its tokens, and would only be taken for one of them.
  const elsewhere = participantsOf(
    game.actors.filter(
      (actor) => Boolean(actor.stats) && !onScene.some((participant) => participant.actor.id === actor.id),
    ),
  );
  const everyone = [...onScene, ...elsewhere];
  if (everyone.length === 0) throw new Refusal("SHIELDS.Refusal.NobodyToName");
  const group = (label: string, participants: Participant[]) => ({
    label,
    options: participants.map(({ actor, name }) => ({ uuid: actor.uuid, name, selected: actor === target?.actor })),
  });
  const answer = await ask({
    title: t("SHIELDS.Card.NameTarget"),
    template: "dialogs/victim",
    view: { groups: [group("SHIELDS.Victim.OnScene", onScene), group("SHIELDS.Victim.InWorld", elsewhere)] },
    button: "SHIELDS.Victim.Choose",
    icon: "fa-crosshairs",
  });
  return everyone.find(({ actor }) => actor.uuid === answer?.uuid) ?? null;
}
