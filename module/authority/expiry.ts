import { actorAt } from "../data/actors.ts";
import { runningOn, timedAfter } from "../data/timed-effects.ts";
import { participantOf } from "../data/participants.ts";
import { lastTicketOn, winsClaim } from "../foundry/claim.ts";
import { audience } from "../foundry/compat.ts";
import { t } from "../foundry/notify.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { postCheck } from "../messages/check.ts";
import { showEffects } from "./effects.ts";
import { isSlain } from "../data/alive.ts";

/** What follows when Foundry's clock moves, either way. */

/** How far back in the log an announcement is looked for. */
const RECENT = 100;

interface Ended {
  actor: Actor.Implementation;
  effect: string;
}

/** Prepares an actor afresh, and gives its effects that have run out since it last was. */
function advance(actor: Actor.Implementation): Ended[] {
  const before = runningOn(actor);
  actor.reset();
  if (actor.sheet?.rendered) void actor.sheet.render();
  const ended = before.filter((id) => !runningOn(actor).includes(id));
  const effects = isSlain(actor) ? [] : [...actor.allApplicableEffects()];
  return effects.filter(({ id }) => id && ended.includes(id)).map(({ name }) => ({ actor, effect: name }));
}

async function announce(ended: Ended[], seenBy: "public" | "gm", time: number): Promise<void> {
  const first = ended[0]?.actor;
  // The clock can reach one time twice, so the job is named after the claim before it, which both of a GM's tabs see.
  if (!first || !(await winsClaim(first, `expiry-${time}-${lastTicketOn(first)}`))) return;
  const lines = ended.map(({ actor, effect }) =>
    t("SHIELDS.Effects.Ended", { name: participantOf(actor).name, effect }),
  );
  const flags = { [SYSTEM_ID]: { announcedAt: time, actorIds: [...new Set(ended.map(({ actor }) => actor.id))] } };
  await postCheck({
    title: t("SHIELDS.Effects.WearsOff"),
    lines: [...new Set(lines)],
    seenBy: audience(seenBy),
    flags,
  });
}

/** What has not happened yet is struck from the log, to be told again when it does. */
async function retract(time: number): Promise<void> {
  for (const message of game.messages.contents.slice(-RECENT)) {
    const at = foundry.utils.getProperty(message, `flags.${SYSTEM_ID}.announcedAt`);
    if (typeof at !== "number" || at <= time) continue;
    // A claim on the message itself could arrive after the winner had deleted it.
    if (await winsClaim(game.user, `retract-${message.id}`)) await message.delete();
  }
}

export async function followClock(time: number, passed: number): Promise<void> {
  const actors = timedAfter(Math.min(time, time - passed)).flatMap((uuid) => actorAt(uuid) ?? []);
  const ended = actors.flatMap(advance);
  if (!game.user.isActiveGM) return;
  const isPublic = ({ actor }: Ended) => actor.hasPlayerOwner && !participantOf(actor).hidden;
  await Promise.all([
    announce(ended.filter(isPublic), "public", time),
    announce(
      ended.filter((each) => !isPublic(each)),
      "gm",
      time,
    ),
    passed < 0 && retract(time),
  ]);
  await Promise.all(actors.map(showEffects));
}
