import { CharacterSheet } from "./character-sheet.ts";
import { ClassSheet } from "../item/class-sheet.ts";
import { KindredSheet } from "../item/kindred-sheet.ts";
import { addSidebarButton } from "../../../foundry/sidebar.ts";
import { SYSTEM_ID, template } from "../../../foundry/system.ts";

/** A character's sheet lists other actors, whose changes Foundry does not draw on it. */
function redrawRetainers(changed: Actor.Implementation, changes: object = {}): void {
  if (!changed.is("character")) return;
  // The change does not say whom a dismissed retainer used to serve.
  const hiredOrFired = foundry.utils.getProperty(changes, "system.retainer.employer") !== undefined;
  for (const app of foundry.applications.instances.values()) {
    if (!(app instanceof CharacterSheet && app.rendered)) continue;
    const shown = app.document;
    if (shown === changed || shown.limited || !shown.is("character")) continue;
    const related = changed.system.retainer.employer === shown.id || shown.system.retainer.employer === changed.id;
    if (related || hiredOrFired) void app.render({ parts: ["retainers"] });
  }
}

export function registerCharacters(): void {
  const { Items } = foundry.documents.collections;
  const shared = { makeDefault: true, label: "SHIELDS.Sheet.Label" };
  Items.registerSheet(SYSTEM_ID, ClassSheet, { ...shared, types: ["class"] });
  Items.registerSheet(SYSTEM_ID, KindredSheet, { ...shared, types: ["kindred"] });
  void foundry.applications.handlebars.loadTemplates({
    "shields-saves": template("parts/saves"),
    "shields-class-list": template("parts/class-list"),
    "shields-features": template("parts/features"),
    "shields-skills": template("parts/skills"),
  });
  Hooks.on("updateActor", redrawRetainers);
  Hooks.on("deleteActor", (actor) => redrawRetainers(actor));
  addSidebarButton({
    label: "SHIELDS.Roller.Title",
    icon: "fa-dice",
    open: async () => (await import("../../roller/roller.ts")).openRoller(),
  });
}
