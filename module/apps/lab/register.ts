import type { Ruleset } from "../../../src/ruleset/ruleset.ts";
import { onDraft } from "../rules/unsaved.ts";
import { FigureSheet } from "../sheets/figure-sheet.ts";
import { addSidebarButton } from "../../foundry/sidebar.ts";
import { sheetCode } from "../sheets/sheet-code.ts";

function fillOpenSheets(): void {
  for (const app of foundry.applications.instances.values()) {
    if (app instanceof FigureSheet && app.rendered) void sheetCode.loaded.fillSlots(app);
  }
}

export function registerOdds(): void {
  Hooks.on("renderActorSheetV2", (sheet, _element, _context, { isFirstRender }) => {
    if (sheet instanceof FigureSheet) void sheetCode.loaded.fillSlots(sheet, isFirstRender);
  });
  Hooks.on("targetToken", (user) => {
    if (user.isSelf) fillOpenSheets();
  });
  Hooks.on("canvasReady", fillOpenSheets);
  // A target's armor or shield can change while it stays targeted.
  for (const hook of ["updateActor", "createItem", "updateItem", "deleteItem"] as const) {
    Hooks.on(hook, () => {
      if (game.user.targets.size > 0) fillOpenSheets();
    });
  }

  let draft: Ruleset | null = null;
  onDraft((edits) => (draft = edits));
  addSidebarButton({
    label: "SHIELDS.Odds.Lab.Title",
    icon: "fa-flask",
    open: async () => (await import("./lab.ts")).openLab(draft),
  });
}
