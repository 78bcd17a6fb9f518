import { range } from "../../../src/util/numbers.ts";
import { Refusal } from "../../../src/util/phrase.ts";
import { postCheck } from "../../messages/check.ts";
import { audience } from "../../foundry/compat.ts";
import { ShieldsActor } from "../../documents/actor.ts";
import { t } from "../../foundry/notify.ts";
import { createScene } from "../../foundry/scene.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { uuidInPack } from "../../foundry/packs.ts";

const HEROES = ["Brannoch the Unpaid", "Sister Marl"];
const FOE = "Goblin";
const FOES = 3;
const SQUARE = 100;

/** The world's copy of a compendium's actor, which is made if there is none. */
async function imported(pack: string, name: string, changes: object = {}): Promise<Actor.Implementation> {
  const original = await fromUuid(uuidInPack(pack, name) ?? "");
  if (!(original instanceof ShieldsActor)) throw new Refusal("SHIELDS.Welcome.Missing", { name });
  const actor =
    game.actors.find(({ _stats }) => _stats.compendiumSource === original.uuid) ??
    (await Actor.create({ ...game.actors.fromCompendium(original, { clearFolder: true }), ...changes }));
  if (!actor) throw new Refusal("SHIELDS.Refusal.Vetoed");
  return actor;
}

async function buildScene(): Promise<Scene.Implementation> {
  // Whoever joins can play them.
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
  const heroes = await Promise.all(HEROES.map((name) => imported("characters", name, { ownership })));
  const foe = await imported("monsters", FOE);
  const scene = await createScene({
    name: t("SHIELDS.Welcome.Scene"),
    width: 12 * SQUARE,
    height: 9 * SQUARE,
    padding: 0,
    grid: { size: SQUARE },
    tokenVision: false,
    flags: { [SYSTEM_ID]: { sample: true } },
  });
  const at = (column: number, row: number) => ({ x: column * SQUARE, y: (3 + row) * SQUARE });
  const tokens = await Promise.all([
    ...heroes.map((hero, row) => hero.getTokenDocument(at(5, row))),
    ...range(0, FOES - 1).map((row) => foe.getTokenDocument({ ...at(6, row), name: `${foe.name} ${row + 1}` })),
  ]);
  await scene.createEmbeddedDocuments(
    "Token",
    tokens.map((token) => token.toObject()),
  );
  return scene;
}

/** Asked for again, it returns to the same scene. */
export async function setUpSampleFight(): Promise<void> {
  const scene = game.scenes.find((each) => each.getFlag(SYSTEM_ID, "sample") === true) ?? (await buildScene());
  // Activating a scene shows it too, and Foundry refuses a second view while the first is loading.
  if (!scene.active) await scene.activate();
  else if (canvas.scene !== scene) await scene.view();
  await postCheck({
    title: scene.name,
    lines: [t("SHIELDS.Welcome.WhatToClick"), t("SHIELDS.Welcome.ThenApply")],
    seenBy: audience("public"),
  });
}

export async function openHowToPlay(): Promise<void> {
  const name = "How to play";
  const entry = await fromUuid(uuidInPack("journal", name) ?? "");
  if (!(entry instanceof JournalEntry)) throw new Refusal("SHIELDS.Welcome.Missing", { name });
  await entry.sheet?.render(true);
}
