import { inTurn } from "../foundry/queue.ts";

/** A character's tokens see in the dark as far as its kindred does. */

async function matchTokens(actor: Actor.OfType<"character">): Promise<void> {
  const range = actor.system.kindred?.system.darkvision ?? 0;
  const sight = { range };
  if (actor.token) {
    await actor.token.update({ sight });
    return;
  }
  const before = actor.prototypeToken.sight.range;
  if (before === range) return;
  await actor.update({ prototypeToken: { sight } });
  for (const scene of game.scenes.contents) {
    // A token with some other range was given it by the GM.
    const tokens = scene.tokens.filter((token) => token.actorId === actor.id && token.sight.range === before);
    const updates = tokens.map(({ id }) => ({ _id: id, sight }));
    if (updates.length > 0) await scene.updateEmbeddedDocuments("Token", updates);
  }
}

const seesInTheDark = (item: Item.Implementation) => item.is("kindred") && item.system.darkvision > 0;

export function registerDarkvision(): void {
  const follow = (actor: Actor.Implementation | null, userId: string) => {
    if (userId === game.user.id && actor?.is("character") && !actor.pack) void inTurn(actor, () => matchTokens(actor));
  };
  for (const hook of ["createItem", "deleteItem"] as const)
    Hooks.on(hook, (item: Item.Implementation, _options: unknown, userId: string) => {
      if (item.type === "kindred" && [item, ...(item.actor?.items ?? [])].some(seesInTheDark))
        follow(item.actor, userId);
    });
  Hooks.on("updateItem", (item, changes, _options, userId) => {
    if (foundry.utils.getProperty(changes, "system.darkvision") !== undefined) follow(item.actor, userId);
  });
  Hooks.on("createActor", (actor, _options, userId) => {
    if (!actor.prototypeToken.sight.range && actor.items.some(seesInTheDark)) follow(actor, userId);
  });
}
