import type { Victim } from "../../src/attack/row-state.ts";

/** Finding the actors that cards stand for. */

export const isActor = (value: unknown): value is Actor.Implementation => value instanceof Actor;

export function actorAt(uuid: string): Actor.Implementation | null {
  try {
    const found = fromUuidSync(uuid);
    return isActor(found) ? found : null;
  } catch {
    // An unlinked token's UUID throws once that token has been linked.
    return null;
  }
}

export const victimOf = (actor: Actor.Implementation | null): Victim | null => actor?.stats ?? null;

/** The world's actors, and those of the unlinked tokens on every scene. */
export function everyActor(): Actor.Implementation[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  return [
    ...game.actors.contents,
    ...tokens.flatMap((token) => (!token.actorLink && token.actor ? [token.actor] : [])),
  ];
}
