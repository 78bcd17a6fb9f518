import { t } from "../../foundry/notify.ts";
import { createScene } from "../../foundry/scene.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { temporaryFlags } from "./leftovers.ts";

/** The temporary documents that the self-check plays with. */
export class Stage {
  readonly #made: { delete(): Promise<unknown> }[] = [];

  /** Marks a document to be cleared away. */
  keep<Made extends { delete(): Promise<unknown> }>(made: Made | null | undefined): Made {
    if (!made) throw new Error(t("SHIELDS.SelfCheck.NotCreated"));
    this.#made.push(made);
    return made;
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

  /** The actor of an unlinked token, on a scene of its own. */
  async tokenOf(actor: Actor.Implementation): Promise<Actor.Implementation> {
    const scene = this.keep(
      await createScene({
        name: `${SYSTEM_ID}: ${t("SHIELDS.SelfCheck.Name")}`,
        navigation: false,
        flags: temporaryFlags(),
      }),
    );
    await scene.createEmbeddedDocuments("Token", [(await actor.getTokenDocument()).toObject()]);
    const placed = scene.tokens.contents[0]?.actor;
    if (!placed) throw new Error(t("SHIELDS.SelfCheck.NotCreated"));
    return placed;
  }

  /** Tries every deletion before it reports a failure. */
  async clear(): Promise<void> {
    const failures: unknown[] = [];
    for (const made of this.#made.splice(0).reverse())
      await made.delete().catch((error: unknown) => failures.push(error));
    if (failures.length > 0) throw failures[0];
  }
}
