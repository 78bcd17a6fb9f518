import { Refusal } from "../../src/util/phrase.ts";

/** A monster that has been linked, as a hired one is, has become an individual and no longer stands for its kind. */
const isIndividual = ({ type, prototypeToken }: Actor.Implementation, original: Actor.Implementation) =>
  type === "monster" && prototypeToken.actorLink && !original.prototypeToken.actorLink;

/** The world's copy of a compendium's actor, which is made if there is none. */
export async function worldCopyOf(original: Actor.Implementation, changes: object = {}): Promise<Actor.Implementation> {
  const actor =
    game.actors.find((each) => each._stats.compendiumSource === original.uuid && !isIndividual(each, original)) ??
    (await Actor.create({ ...game.actors.fromCompendium(original, { clearFolder: true }), ...changes }));
  if (!actor) throw new Refusal("SHIELDS.Refusal.Vetoed");
  return actor;
}
