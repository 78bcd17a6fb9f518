import { missingDefaults } from "../documents/token-defaults.ts";

const hasChanges = (changes: object) => Object.keys(changes).length > 0;

/** Only stored data is read: asking an unlinked token for its `actor` would build one. */
function changesToToken(token: TokenDocument.Implementation) {
  const actor = game.actors.get(token.actorId ?? "");
  if (!actor?.stats) return [];
  const { displayName, lockRotation, sight } = token._source;
  const changes = missingDefaults(actor.type, { displayName, lockRotation, sight });
  return hasChanges(changes) ? [{ _id: token.id, ...changes }] : [];
}

/** Gives stored actors and their placed tokens today's defaults, wherever they still have the old ones. */
export async function mendTokenDefaults(): Promise<void> {
  const actors = game.actors.contents.flatMap((actor) => {
    const prototypeToken = actor.stats ? missingDefaults(actor.type, actor._source.prototypeToken) : {};
    return hasChanges(prototypeToken) ? [{ _id: actor.id, prototypeToken }] : [];
  });
  if (actors.length > 0) await Actor.updateDocuments(actors);
  for (const scene of game.scenes) {
    const tokens = scene.tokens.contents.flatMap(changesToToken);
    if (tokens.length > 0) await scene.updateEmbeddedDocuments("Token", tokens);
  }
}
