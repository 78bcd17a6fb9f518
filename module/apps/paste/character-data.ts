import { CLASSLESS } from "../../../src/figure/classes.ts";
import { hitPointsBeforeCon, kinOfClass, savesBeyond } from "../../../src/importing/class-fit.ts";
import type { ImportedCharacter } from "../../../src/importing/imported.ts";
import { copyOf } from "../../actions/character/catalog.ts";
import { findNamed } from "../../data/item-names.ts";
import { currentRuleset } from "../../world/ruleset.ts";
import type { Draft } from "./draft.ts";
import { type Catalog, itemData, picturesOf } from "./imported-data.ts";
import { notesHtml } from "./notes.ts";

export const classesIn = (catalog: Catalog) => catalog.filter((item) => item.is("class"));

/** The GM's choice, or the class of the same name, or the nearest of ours. */
export function classOf({ corrections: { classUuid }, imported }: Draft, catalog: Catalog) {
  const [classes, name] = [classesIn(catalog), imported?.character?.className ?? ""];
  if (classUuid !== undefined) return classes.find(({ uuid }) => uuid === classUuid);
  return findNamed(classes, name) ?? findNamed(classes, kinOfClass(name));
}

const ammunitionOf = (item: object) => foundry.utils.getProperty(item, "system.ammunition");

/** Shots were not counted there, so a bow that comes with no arrows goes on needing none. */
function withShots<Data extends { type: string; system?: unknown }>(items: Data[]): Data[] {
  const carried = new Set(items.filter(({ type }) => type === "gear").map(ammunitionOf));
  for (const item of items)
    if (item.type === "weapon" && !carried.has(ammunitionOf(item)))
      foundry.utils.setProperty(item, "system.ammunition", "");
  return items;
}

export function characterData(draft: Draft, character: ImportedCharacter, catalog: Catalog) {
  const { block, imported } = draft;
  const { level, abilities, coins } = character;
  const chosen = classOf(draft, catalog);
  const table = chosen?.system ?? CLASSLESS;
  const [hp] = block.hitPoints;
  const items = withShots(imported?.items.map((item) => itemData(item, catalog)) ?? []);
  return {
    name: draft.text("name").trim(),
    type: "character" as const,
    ...picturesOf(imported),
    system: {
      abilities,
      level,
      coins,
      xp: block.xp ?? 0,
      ...(hp && { hp: hitPointsBeforeCon({ hp, abilities, level, table }, currentRuleset()) }),
      saves: savesBeyond(block.saves, table, level),
      alignment: block.alignment,
      notes: notesHtml(block, imported),
    },
    items: [...(chosen ? [copyOf(chosen)] : []), ...items].map((item, sort) => ({ ...item, sort })),
  };
}

/** A wounded character arrives with the same share of its vitality, whichever track is in use. */
export async function carryWounds(actor: Actor.Implementation, { health }: ImportedCharacter): Promise<void> {
  const value = Math.max(Number(health > 0), Math.round(health * (actor.stats?.vitality.max ?? 0)));
  if (health < 1) await actor.change({ system: { vitality: { value } } });
}
