import * as v from "valibot";
import { isSame } from "../../src/util/differences.ts";
import { employerOf } from "../data/retainers.ts";
import { inTurn } from "../foundry/queue.ts";
import { SYSTEM_ID } from "../foundry/system.ts";

/** Only a GM can give ownership, so the active GM's client hands a hired monster to its employer's players, and back. */

/** What a monster had before it was hired: the disposition of its tokens, and the level of each user who was given it. */
const Before = v.object({ disposition: v.number(), levels: v.array(v.tuple([v.string(), v.number()])) });

function beforeHiring(monster: Actor.Implementation) {
  const before = foundry.utils.getProperty(monster, `flags.${SYSTEM_ID}.beforeHiring`);
  return v.is(Before, before) ? before : null;
}

async function followEmployer(monster: Actor.Implementation): Promise<void> {
  const [employer, before] = [employerOf(monster), beforeHiring(monster)];
  if (!game.actors.has(monster.id ?? "") || !(employer || before)) return;
  const players = game.users.filter((user) => !user.isGM && employer?.testUserPermission(user, "OWNER") === true);
  const had = new Map(before?.levels);
  const levels = players.map((user) => [user.id, had.get(user.id) ?? monster.getUserLevel(user)] as const);
  const note = employer ? { disposition: before?.disposition ?? monster.prototypeToken.disposition, levels } : null;
  if (isSame(note, before)) return;

  const isHiredOrDismissed = !employer || !before;
  const disposition = employer?.prototypeToken.disposition ?? before?.disposition;
  // A player whose token has no vision sees a black map.
  const token: object = { disposition, ...(employer && { sight: { enabled: true } }) };
  for (const scene of isHiredOrDismissed ? game.scenes.contents : []) {
    const updates = scene.tokens
      .filter(({ actorId }) => actorId === monster.id)
      .map(({ id }) => ({ _id: id, ...token }));
    if (updates.length > 0) await scene.updateEmbeddedDocuments("Token", updates);
  }
  await monster.change({
    ownership: Object.fromEntries([...had, ...players.map(({ id }) => [id, CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER])]),
    ...(isHiredOrDismissed && { prototypeToken: token }),
    flags: { [SYSTEM_ID]: { beforeHiring: note } },
  });
}

function followEmployers(): void {
  if (!game.user.isActiveGM) return;
  for (const actor of game.actors.contents)
    if (actor.type === "monster" && (employerOf(actor) || beforeHiring(actor)))
      void inTurn(actor.prototypeToken, () => followEmployer(actor));
}

export function registerHirelings(): void {
  Hooks.once("ready", followEmployers);
  Hooks.on("userConnected", followEmployers);
  Hooks.on("createActor", (actor) => {
    if (employerOf(actor)) followEmployers();
  });
  Hooks.on("deleteActor", (actor) => {
    if (actor.type === "character") followEmployers();
  });
  Hooks.on("updateActor", (_actor, changes) => {
    // Foundry's ownership dialog replaces the whole object, which on 13 is written `==ownership`.
    const changesHands = Object.keys(changes).some((key) => key.endsWith("ownership"));
    if (changesHands || foundry.utils.hasProperty(changes, "system.retainer.employer")) followEmployers();
  });
}
