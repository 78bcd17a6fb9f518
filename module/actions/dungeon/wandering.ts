import { FEET_PER_PIP } from "../../../src/dungeon/numbers.ts";
import { paragraphsOf } from "../character/character.ts";
import { ShieldsActor } from "../../documents/actor.ts";
import { t } from "../../foundry/notify.ts";
import { uuidInPack } from "../../foundry/packs.ts";
import { rollForGms, rollNumber, tellGms } from "./monster-rolls.ts";
import { dungeon } from "./dungeon.ts";

/** What the latest check in this tab brought, for the panel to show. */
export const latest: { news: string; monster: Actor.Implementation | null } = { news: "", monster: null };

export const tableInUse = (): string => dungeon().table ?? uuidInPack("tables", "Wandering monsters, level 1") ?? "";

/** A result that links to a monster brings as many as its sheet says. Any other is read out as it stands. */
async function drawWanderers() {
  const uuid = tableInUse();
  const table = uuid ? await fromUuid(uuid) : null;
  const results = table instanceof RollTable ? (await table.roll()).results : [];
  const met = [];
  for (const { name, description, documentUuid } of results) {
    const linked = documentUuid ? await fromUuid(documentUuid) : null;
    const monster = linked instanceof ShieldsActor && linked.is("monster") ? linked : null;
    const number = monster && (await rollNumber(monster));
    const words = monster?.name ?? [name, paragraphsOf(description ?? "").join(" ")].filter(Boolean).join(": ");
    met.push({ monster, words: number ? `${number.count} × ${words}` : words });
  }
  return met;
}

/** A `quiet` check that brings nothing stays out of chat, where the players would see it being rolled every turn. */
export async function checkForWanderers({ quiet }: { quiet: boolean }): Promise<void> {
  const { wandering, distanceDice } = dungeon();
  const title = t("SHIELDS.Panel.Wandering");
  const { rolls, total: die } = await rollForGms("1d6");
  if (die < wandering) {
    Object.assign(latest, { news: t("SHIELDS.Panel.NothingComes", { die }), monster: null });
    if (!quiet) await tellGms({ title, verdict: t("SHIELDS.Panel.Nothing"), rolls });
    return;
  }
  const met = await drawWanderers();
  const feet = (await rollForGms(`${distanceDice}d6`)).total * FEET_PER_PIP;
  const who = met.map(({ words }) => words).join(", ") || t("SHIELDS.Panel.Something");
  const news = t("SHIELDS.Panel.Comes", { who, feet });
  Object.assign(latest, { news, monster: met.find(({ monster }) => monster)?.monster ?? null });
  await tellGms({ title, verdict: t("SHIELDS.Panel.Encounter"), tone: "bad", lines: [news], rolls });
}
