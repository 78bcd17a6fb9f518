import { SYSTEM_ID } from "../foundry/system.ts";

/** An actor's tokens follow its name and picture, unless someone has given them their own. */

const { getProperty, setProperty } = foundry.utils;

interface Identity {
  name: string;
  img: string | null;
}

/** Where an update's options carry the name and picture that it replaces. Actors that are updated together share their options. */
const beforeOf = ({ id }: Actor.Implementation) => `${SYSTEM_ID}.identity.${id}`;

/** `Goblin 2` becomes `Kobold 2`. Undefined for a name that was not made from the actor's. */
function renamed(tokenName: string, before: string, after: string): string | undefined {
  const suffix = tokenName.slice(before.length);
  return tokenName.startsWith(before) && /^( \(?\d+\)?)?$/.test(suffix) ? after + suffix : undefined;
}

function followInPrototype(actor: Actor.Implementation, changes: object, options: object): void {
  const [name, img] = [getProperty(changes, "name") ?? actor.name, getProperty(changes, "img") ?? actor.img];
  if (name === actor.name && img === actor.img) return;
  setProperty(options, beforeOf(actor), { name: actor.name, img: actor.img });
  if (actor.isToken) return;
  const follow = (path: string, before: unknown, after: unknown) => {
    if (after !== before && getProperty(actor, path) === before && getProperty(changes, path) === undefined)
      setProperty(changes, path, after);
  };
  follow("prototypeToken.name", actor.name, name);
  follow("prototypeToken.texture.src", actor.img, img);
}

function changesTo(token: TokenDocument.Implementation, actor: Actor.Implementation, before: Identity) {
  const name = renamed(token.name, before.name, actor.name);
  return {
    // One goblin that is given a name of its own needs no number.
    ...(name && actor.name !== before.name && { name: actor.isToken ? actor.name : name }),
    ...(actor.img !== before.img && token.texture.src === before.img && { texture: { src: actor.img } }),
  };
}

async function followOnScenes(actor: Actor.Implementation, before: Identity): Promise<void> {
  const isItsToken = (token: TokenDocument.Implementation) =>
    actor.isToken ? token === actor.token : token.actorId === actor.id;
  await Promise.all(
    game.scenes.contents.map(async (scene) => {
      const updates = scene.tokens.filter(isItsToken).flatMap((token) => {
        const changes = changesTo(token, actor, before);
        return Object.keys(changes).length > 0 ? [{ _id: token.id, ...changes }] : [];
      });
      if (updates.length > 0) await scene.updateEmbeddedDocuments("Token", updates);
    }),
  );
}

export function registerTokenIdentity(): void {
  Hooks.on("preUpdateActor", followInPrototype);
  Hooks.on("updateActor", (actor, _changes, options, userId) => {
    // `followInPrototype` put it there, which the compiler cannot know.
    const before = getProperty(options, beforeOf(actor)) as Identity | undefined;
    if (before && userId === game.user.id && !actor.pack) void followOnScenes(actor, before);
  });
}
