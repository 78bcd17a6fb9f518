import { Refusal } from "../../../src/util/phrase.ts";
import { ShieldsActor } from "../../documents/actor.ts";
import { t } from "../../foundry/notify.ts";
import { INLINE_ROLL, paragraphsOf } from "../../foundry/rich-text.ts";
import { rollForGms, rollNumber } from "./monster-rolls.ts";

/** Draws an encounter from any roll table. */

/** For one encounter. A table may say to roll again, but not for ever. */
const MOST_DRAWS = 100;

/** A link in a result's text, with the number that stands just before it. */
const COUNTED_LINK = /(?:(\d+)(?:\s|&nbsp;|[x×]|<[^>]*>)*)?@UUID\[([^\]]+)\]/g;

export interface Met {
  words: string;
  bands: { monster: Actor.Implementation; count: number }[];
}

/** A malformed UUID throws. */
const documentAt = (uuid: string | null | undefined) => (uuid ? fromUuid(uuid).catch(() => null) : null);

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

/** With no number given, as many as its sheet says, or else one. Null for anything but a monster. */
async function bandOf(linked: unknown, given?: string) {
  if (!(linked instanceof ShieldsActor)) return null;
  const monster: Actor.Implementation = linked;
  if (!monster.is("monster")) return null;
  return { monster, count: given === undefined ? ((await rollNumber(monster))?.count ?? 1) : Number(given) };
}

/** Read out as it stands. It brings the monsters that it links to. */
async function readOut(name: string, description: string): Promise<Met> {
  const title = await withInlineRolls(name);
  const html = await withInlineRolls(description);
  const bands = [];
  for (const [, count, uuid] of html.matchAll(COUNTED_LINK)) bands.push(await bandOf(await documentAt(uuid), count));
  const words = [title, paragraphsOf(html).join(" ")].filter(Boolean).join(": ");
  return { words, bands: bands.filter((band) => band !== null) };
}

async function resultsOf(table: RollTable.Implementation) {
  try {
    return (await table.roll({ recursive: false })).results;
  } catch {
    throw new Refusal("SHIELDS.Wandering.BadFormula", { table: table.name, formula: table.formula ?? "" });
  }
}

/** Refuses a table that is gone, cannot be rolled or never stops rolling on tables. */
export async function drawEncounter(uuid: string): Promise<Met[]> {
  const first = await documentAt(uuid);
  if (!(first instanceof RollTable)) throw new Refusal("SHIELDS.Wandering.TableGone");
  const tables: RollTable.Implementation[] = [first];
  const met: Met[] = [];
  for (const table of tables) {
    if (tables.length > MOST_DRAWS)
      throw new Refusal("SHIELDS.Wandering.Endless", { table: table.name, limit: MOST_DRAWS });
    for (const { name = "", description, documentUuid } of await resultsOf(table)) {
      const linked = await documentAt(documentUuid);
      const band = await bandOf(linked);
      if (band) met.push({ words: `${band.count} × ${band.monster.name}`, bands: [band] });
      else if (linked instanceof RollTable) tables.push(linked);
      else if (documentUuid && !linked) met.push({ words: t("SHIELDS.Wandering.Missing", { name }), bands: [] });
      else met.push(await readOut(name, description ?? ""));
    }
  }
  return met;
}
