import { FORMAT, migrateFrom } from "../../src/migration/migrate.ts";
import { inform } from "../foundry/notify.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { mendTokenDefaults } from "./token-defaults.ts";

/**
 * Documents are migrated in memory as they load. This saves the result, so that later edits land on new data. Each write
 * carries its own format, so a run that is cut short is safe to repeat.
 */

const WHOLE = { diff: false };

/** Types that a module adds have no format of ours. */
const isOurs = ({ system }: { system: object }) => "format" in system;

async function saveItems(actor: Actor.Implementation, ids: unknown[]): Promise<void> {
  const items = actor.items.filter((item) => isOurs(item) && ids.includes(item.id));
  const updates = items.map((item) => ({ _id: item.id, system: item.toObject().system }));
  if (updates.length > 0) await actor.updateEmbeddedDocuments("Item", updates, WHOLE);
}

/** A token's own changes name no format, so it is kept in a flag that is written with them. */
async function saveToken(token: TokenDocument.Implementation, worldFormat: number): Promise<void> {
  const { actor } = token;
  const { delta } = token.toObject();
  if (token.actorLink || !actor || !isOurs(actor) || !delta) return;
  const format = Math.max(worldFormat, Number(foundry.utils.getProperty(delta, `flags.${SYSTEM_ID}.format`) ?? 0));
  const system = { ...delta.system };
  if (format < FORMAT && Object.keys(system).length > 0) {
    migrateFrom(format, system, actor.type);
    await actor.change({ system, flags: { [SYSTEM_ID]: { format: FORMAT } } }, WHOLE);
  }
  await saveItems(
    actor,
    (delta.items ?? []).map(({ _id }) => _id),
  );
}

export async function migrateWorld(worldFormat: number): Promise<void> {
  inform({ key: "SHIELDS.Migration.Begun" });
  for (const actor of game.actors.filter(isOurs)) {
    await actor.change({ system: actor.toObject().system }, WHOLE);
    await saveItems(
      actor,
      actor.items.map(({ id }) => id),
    );
  }
  for (const token of game.scenes.contents.flatMap((scene) => scene.tokens.contents))
    await saveToken(token, worldFormat);
  await Item.updateDocuments(
    game.items.filter(isOurs).map((item) => ({ _id: item.id, system: item.toObject().system })),
    WHOLE,
  );
  await ChatMessage.updateDocuments(
    game.messages.filter(isOurs).map((card) => ({ _id: card.id, system: card.toObject().system })),
    WHOLE,
  );
  if (worldFormat < 2) await mendTokenDefaults();
  await game.settings.set(SYSTEM_ID, "format", FORMAT);
  inform({ key: "SHIELDS.Migration.Done" });
}
