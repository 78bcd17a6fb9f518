import { Refusal } from "../../../src/util/phrase.ts";
import { cautionsFor } from "../../../src/house-rules/check.ts";
import { hasHouseRules } from "../../../src/house-rules/file.ts";
import { PRESET_IDS } from "../../../src/house-rules/presets.ts";
import { say, t } from "../../foundry/notify.ts";
import { currentRuleset } from "../../world/ruleset.ts";
import type { Draft } from "./draft.ts";
import { partsView } from "./parts-view.ts";

function notesOn({ checked, unplayable, isEdited }: Draft) {
  const fault = (text: string) => ({ tone: "fault", icon: "fa-ban", text });
  if (checked instanceof Refusal) return [fault(say(checked.phrase))];
  const standing = isEdited
    ? { tone: "unsaved", icon: "fa-pen-nib", text: t("SHIELDS.Rules.Status.Unsaved") }
    : unplayable
      ? fault(t("SHIELDS.Refusal.Unplayable", { cause: say(unplayable.phrase) }))
      : { tone: "saved", icon: "fa-check", text: t("SHIELDS.Rules.Status.Saved") };
  const cautions = cautionsFor(checked).map((phrase) => ({
    tone: "fault",
    icon: "fa-triangle-exclamation",
    text: say(phrase),
  }));
  return [...cautions, standing];
}

export function screenView(draft: Draft) {
  const { ruleset } = draft;
  return {
    presets: PRESET_IDS.map((id) => ({
      id,
      name: t(`SHIELDS.Preset.${id}.Name`),
      chosen: id === ruleset.preset,
      inPlay: id === currentRuleset().preset,
    })),
    heading: {
      name: t(`SHIELDS.Preset.${ruleset.preset}.Name`),
      rule: t(`SHIELDS.Preset.${ruleset.preset}.Rule`),
      changed: hasHouseRules(ruleset),
    },
    form: partsView(ruleset),
    notes: notesOn(draft),
  };
}

/** Which of the footer's buttons can be pressed, by action. */
export function enabledActions({ ruleset, checked, isEdited, unplayable }: Draft): Record<string, boolean> {
  const isPlayable = !(checked instanceof Refusal);
  return {
    exportFile: isPlayable,
    compare: isPlayable,
    reset: hasHouseRules(ruleset),
    discard: isEdited,
    save: isPlayable && (isEdited || unplayable !== null),
  };
}
