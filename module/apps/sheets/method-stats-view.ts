import type { Blow } from "../../../src/methods/method.ts";
import type { StatField } from "../../../src/methods/language/program.ts";
import { statsOf } from "../../../src/methods/registry.ts";
import { pathOfStat, usualValueOf } from "../../../src/methods/stats.ts";
import { MAX_BONUS } from "../../../src/util/schemas.ts";
import { t } from "../../foundry/notify.ts";
import { fieldOf, type FieldView } from "../base/field-view.ts";

/** The stats that the method in play declares. `blow` is one that the actor strikes, or that is struck with the weapon. */

const optionLabel = ({ options }: StatField, value: unknown) => {
  const option = options?.find((each) => each.value === value);
  return option ? t(option.label) : t("SHIELDS.Sheet.Auto");
};

export function statFields(document: { system: object }, of: StatField["of"], blow: Blow): FieldView[] {
  return statsOf(blow.ruleset, of).map((stat) => {
    const { options, override, min = -MAX_BONUS, max = MAX_BONUS } = stat;
    const [path, label, usual] = [pathOfStat(stat), t(stat.label), usualValueOf(stat, blow)];
    if (override) return fieldOf(document, path, { label, placeholder: usual, ...(max === 95 && { unit: "%" }) });
    const value = foundry.utils.getProperty(document.system, path);
    const field = { name: `system.${path}`, label, value };
    if (!options) return { ...field, kind: "number", placeholder: usual, min, max, step: 1 };
    const blank = { value: "", label: t("SHIELDS.Language.Usual", { value: optionLabel(stat, usual) }) };
    const offered = options.map((option) => ({
      value: option.value,
      label: t(option.label),
      selected: option.value === value,
    }));
    return { ...field, kind: "select", options: [blank, ...offered] };
  });
}

/** For the face of a weapon card: `Row of the table: Mace`. */
export function weaponStatsInWords(blow: Blow): string[] {
  return statsOf(blow.ruleset, "weapon").map((stat) => {
    const value = blow.weapon.methodStats?.[stat.name] ?? usualValueOf(stat, blow) ?? "";
    return t("SHIELDS.Rules.Part", { label: t(stat.label), value: stat.options ? optionLabel(stat, value) : value });
  });
}
