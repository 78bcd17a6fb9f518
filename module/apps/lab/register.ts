import type { Ruleset } from "../../../src/ruleset/ruleset.ts";
import { onDraft } from "../rules/unsaved.ts";
import { addSidebarButton } from "../../foundry/sidebar.ts";

export function registerOddsLab(): void {
  let draft: Ruleset | null = null;
  onDraft((edits) => (draft = edits));
  addSidebarButton({
    label: "SHIELDS.Odds.Lab.Title",
    icon: "fa-flask",
    open: async () => (await import("./lab.ts")).openLab(draft),
  });
}
