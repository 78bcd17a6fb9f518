import { t } from "../../foundry/notify.ts";
import { createScene } from "../../foundry/scene.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { temporaryFlags } from "./leftovers.ts";

interface Deletable {
  delete(): Promise<unknown>;
}

function made<Made>(document: Made | null | undefined): Made {
  if (!document) throw new Error(t("SHIELDS.SelfCheck.NotCreated"));
  return document;
}

/** The temporary documents that the self-check plays with. */
export class Stage {
  readonly #made = new Set<Deletable>();
  #scene?: Promise<Scene.Implementation>;

  /** Marks a document to be cleared away. */
  keep<Made extends Deletable>(document: Made | null | undefined): Made {
    this.#made.add(made(document));
    return made(document);
  }

  async character(): Promise<Actor.Implementation> {
    const name = t("SHIELDS.SelfCheck.Name");
    const items = (["weapon", "armor", "shield", "gear", "spell", "class", "kindred"] as const).map((type) => ({
      name,
      type,
    }));
    return this.keep(
      await Actor.create({ name, type: "character", system: { hp: 20 }, items, flags: temporaryFlags() }),
    );
  }

  /** Its weapon cannot miss and its chart is flat, so that the dice can fall as they like. */
  async monster(): Promise<Actor.Implementation> {
    const name = t("SHIELDS.SelfCheck.Name");
    const weapon = { name, type: "weapon", system: { attackBonus: 20, chart: [5, 5, 5, 5, 5, 5, 5] } } as const;
    return this.keep(
      await Actor.create({
        name,
        type: "monster",
        system: { hp: 5, rollsHp: false },
        items: [foundry.utils.deepClone(weapon)],
        flags: temporaryFlags(),
      }),
    );
  }

  async newScene(): Promise<Scene.Implementation> {
    const name = `${SYSTEM_ID}: ${t("SHIELDS.SelfCheck.Name")}`;
    return this.keep(await createScene({ name, navigation: false, flags: temporaryFlags() }));
  }

  /** On a scene of the stage's own. */
  async place(actor: Actor.Implementation, more: object = {}): Promise<TokenDocument.Implementation> {
    const scene = await (this.#scene ??= this.newScene());
    const data = { ...(await actor.getTokenDocument()).toObject(), ...more };
    await scene.createEmbeddedDocuments("Token", [data]);
    return made(scene.tokens.contents.findLast(({ actorId }) => actorId === actor.id));
  }

  /** The actor of an unlinked token. */
  async tokenOf(actor: Actor.Implementation): Promise<Actor.Implementation> {
    return made((await this.place(actor)).actor);
  }

  async effectOn(actor: Actor.Implementation, data: object): Promise<ActiveEffect.Implementation> {
    await actor.createEmbeddedDocuments("ActiveEffect", [{ name: t("SHIELDS.SelfCheck.Name"), ...data }]);
    return made(actor.effects.contents.at(-1));
  }

  async whisper(): Promise<ChatMessage.Implementation> {
    const content = foundry.utils.escapeHTML(t("SHIELDS.SelfCheck.Name"));
    return this.keep(await ChatMessage.create({ content, whisper: [game.user.id], flags: temporaryFlags() }));
  }

  /** A table with one result, and no dice for the GM to throw by hand. */
  async table(result: object): Promise<RollTable.Implementation> {
    const name = t("SHIELDS.SelfCheck.Name");
    const more: object = { formula: "1", results: [{ name, range: [1, 1], ...result }] };
    return this.keep(await RollTable.create({ name, flags: temporaryFlags(), ...more }));
  }

  /** Deletes one ahead of the rest. */
  async discard(document: Deletable): Promise<void> {
    this.#made.delete(document);
    await document.delete();
  }

  /** Tries every deletion before it reports a failure. */
  async clear(): Promise<void> {
    const failures: unknown[] = [];
    for (const each of [...this.#made].reverse())
      await this.discard(each).catch((error: unknown) => failures.push(error));
    if (failures.length > 0) throw failures[0];
  }
}
