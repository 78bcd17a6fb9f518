import { Refusal } from "../../../src/util/phrase.ts";
import { cautionsFor } from "../../../src/house-rules/check.ts";
import { hasHouseRules } from "../../../src/house-rules/file.ts";
import { differences } from "../../../src/house-rules/merge.ts";
import { PRESET_IDS, presetNamed } from "../../../src/house-rules/presets.ts";
import type { Ruleset } from "../../../src/ruleset/ruleset.ts";
import { say, t } from "../../foundry/notify.ts";
import { currentRuleset } from "../../world/ruleset.ts";
import type { Draft } from "./draft.ts";
import { boxesOf, describeParts, methodRule, partsView } from "./parts-view.ts";

function notesOn({ checked, unplayable, isEdited, news }: Draft) {
  const fault = (text: string) => ({ tone: "fault", icon: "fa-ban", text });
  if (checked instanceof Refusal) return [fault(say(checked.phrase))];
  const standing = isEdited
    ? { tone: "unsaved", icon: "fa-pen-nib", text: t("SHIELDS.Rules.Status.Unsaved") }
    : unplayable
      ? fault(t("SHIELDS.Refusal.Unplayable", { cause: say(unplayable.phrase) }))
      : { tone: "saved", icon: "fa-check", text: t("SHIELDS.Rules.Status.Saved") };
  const cautions = [...cautionsFor(checked), ...news].map((phrase) => ({
    tone: "fault",
    icon: "fa-triangle-exclamation",
    text: say(phrase),
  }));
  return [...cautions, standing];
}

/** A preset's words describe only the preset, so house rules are described by their method and by what they change. */
function headingOf(ruleset: Ruleset) {
  const name = t(`SHIELDS.Preset.${ruleset.preset}.Name`);
  if (!hasHouseRules(ruleset)) return { name, rule: t(`SHIELDS.Preset.${ruleset.preset}.Rule`) };
  const parts = describeParts(ruleset, differences(presetNamed(ruleset.preset), ruleset));
  return { name, changed: true, rule: methodRule(ruleset), changes: parts && t("SHIELDS.Rules.Changes", { parts }) };
}

export function screenView(draft: Draft) {
  const { ruleset } = draft;
  const form = partsView(ruleset);
  for (const box of boxesOf(form)) box.value = draft.refusedText(box.name) ?? box.value;
  return {
    presets: PRESET_IDS.map((id) => ({
      id,
      name: t(`SHIELDS.Preset.${id}.Name`),
      chosen: id === ruleset.preset,
      inPlay: id === currentRuleset().preset,
    })),
    heading: headingOf(ruleset),
    form,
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
