import { FEET_PER_PIP } from "../../../src/dungeon/numbers.ts";
import { ShieldsActor } from "../../documents/actor.ts";
import { t } from "../../foundry/notify.ts";
import { PACKED } from "../../foundry/packs.ts";
import { INLINE_ROLL, paragraphsOf } from "../../foundry/rich-text.ts";
import { rollForGms, rollNumber, tellGms } from "./monster-rolls.ts";
import { dungeon } from "./dungeon.ts";

/** What the latest check in this tab brought, for the panel to show. */
export const latest: { news: string; monster: Actor.Implementation | null } = { news: "", monster: null };

export const tableInUse = (): string => dungeon().table ?? PACKED.firstWanderingTable;

/** Puts totals in place of a result's inline rolls. One that cannot be rolled is left for the GM to read. */
async function withInlineRolls(text: string): Promise<string> {
  const totals: string[] = [];
  for (const [whole, formula = ""] of text.matchAll(INLINE_ROLL))
    totals.push(
      await rollForGms(formula).then(
        ({ total }) => String(total),
        () => whole,
      ),
    );
  return text.replace(INLINE_ROLL, () => totals.shift() ?? "");
}

async function wordsOf(name: string | undefined, description: string): Promise<string> {
  const title = await withInlineRolls(name ?? "");
  const text = paragraphsOf(await withInlineRolls(description)).join(" ");
  return [title, text].filter(Boolean).join(": ");
}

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
    const words = monster?.name ?? (await wordsOf(name, description ?? ""));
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
