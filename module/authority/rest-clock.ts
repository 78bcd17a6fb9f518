import * as v from "valibot";
import { count } from "../../src/util/schemas.ts";
import { SECONDS_IN } from "../../src/util/time.ts";
import { winsClaim } from "../foundry/claim.ts";
import { enqueue } from "../foundry/queue.ts";
import { SYSTEM_ID } from "../foundry/system.ts";

/** Only a GM can move Foundry's clock, so the active GM's client does it on seeing a rest's card. */

const Rest = v.object({ actor: v.string(), days: count, from: v.optional(v.number()) });

/** How far back in the log the rest of the party is looked for. */
const RECENT = 100;

function restOn(message: ChatMessage.Implementation) {
  const rest = foundry.utils.getProperty(message, `flags.${SYSTEM_ID}.rest`);
  return v.is(Rest, rest) ? rest : null;
}

/** Characters who rest one after another, with no time between, rest together: a week each is one week. */
function startOf(actor: string, now: number): number {
  const rests = game.messages.contents.slice(-RECENT).flatMap((message) => restOn(message) ?? []);
  const from = rests.findLast((rest) => rest.from !== undefined)?.from;
  const together = rests.filter((rest) => from !== undefined && rest.from === from);
  const end = (from ?? 0) + Math.max(...together.map(({ days }) => days)) * SECONDS_IN.days;
  return from !== undefined && end === now && together.every((rest) => rest.actor !== actor) ? from : now;
}

export async function passRestedDays(message: ChatMessage.Implementation): Promise<void> {
  const rest = restOn(message);
  if (!rest || !game.user.isActiveGM) return;
  await enqueue(async () => {
    if (!(await winsClaim(message, "rest"))) return;
    const from = startOf(rest.actor, game.time.worldTime);
    const changes: object = { flags: { [SYSTEM_ID]: { rest: { from } } } };
    await message.update(changes);
    const more = from + rest.days * SECONDS_IN.days - game.time.worldTime;
    if (more > 0) await game.time.advance(more);
  });
}
