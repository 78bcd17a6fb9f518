import { SYSTEM_ID, template } from "../../foundry/system.ts";
import { keepWindowsOnScreen } from "../base/keep-on-screen.ts";
import { CharacterSheet } from "./character/character-sheet.ts";
import { ShieldsItemSheet } from "./item/item-sheet.ts";
import { MonsterSheet } from "./monster-sheet.ts";
import { refreshDailyUses } from "../refresh.ts";
import { StashSheet } from "./stash/stash-sheet.ts";
import { openIfShown } from "./stash/shown.ts";

const PARTIALS = [
  "amounts",
  "decide-saves",
  "defenses",
  "die",
  "effects",
  "field",
  "give",
  "goods",
  "group",
  "identity",
  "item-enchantment",
  "item-magic",
  "item-powers",
  "item-tools",
  "masthead",
  "overrides",
  "powers",
  "prose",
  "protection",
  "purse",
  "row",
  "row-powers",
  "take",
  "undo-use",
  "weapons",
];

export function registerSheets(): void {
  const { Actors, Items } = foundry.documents.collections;
  const shared = { makeDefault: true, label: "SHIELDS.Sheet.Label" };
  Actors.registerSheet(SYSTEM_ID, CharacterSheet, { ...shared, types: ["character"] });
  Actors.registerSheet(SYSTEM_ID, MonsterSheet, { ...shared, types: ["monster"] });
  Actors.registerSheet(SYSTEM_ID, StashSheet, { ...shared, types: ["stash"] });
  Items.registerSheet(SYSTEM_ID, ShieldsItemSheet, {
    ...shared,
    types: ["weapon", "armor", "shield", "gear", "spell", "power"],
  });
  Hooks.on("updateActor", openIfShown);
  keepWindowsOnScreen();
  Hooks.on("updateWorldTime", refreshDailyUses);
  const { loadTemplates } = foundry.applications.handlebars;
  void loadTemplates(Object.fromEntries(PARTIALS.map((name) => [`shields-${name}`, template(`parts/${name}`)])));
  // Foundry can draw a message twice if it is updated while its template is still being fetched.
  void loadTemplates(["chat/card", "chat/check"].map(template));
}
