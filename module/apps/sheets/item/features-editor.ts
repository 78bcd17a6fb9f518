import { MAX_LEVEL } from "../../../../src/figure/classes.ts";
import { everyItem } from "../../../actions/character/catalog.ts";
import { findNamed } from "../../../data/item-names.ts";
import { deletions } from "../../../foundry/compat.ts";
import { confirm } from "../../../foundry/dialog.ts";
import { t } from "../../../foundry/notify.ts";
import type { FieldView } from "../../base/field-view.ts";
import { windowActions } from "../../base/window.ts";

/** The list of special abilities on the sheet of a class or a kindred. */

/** What the partial `shields-features` needs, under the name `features`. In the order written, so that no row jumps. */
export async function featuresView({ system }: Item.OfType<"class" | "kindred">) {
  const entries = Object.entries(system.features);
  const powers = entries.some(([, { power }]) => power) ? await everyItem(["power"]) : [];
  return entries.map(([key, feature]) => {
    const field = (part: keyof typeof feature, extras: Partial<FieldView> = {}): FieldView => ({
      name: `system.features.${key}.${part}`,
      label: t(`SHIELDS.Feature.Field.${part}`),
      value: feature[part],
      kind: "text",
      ...extras,
    });
    const isUnknown = feature.power && !findNamed(powers, feature.power);
    return {
      key,
      name: feature.name,
      fields: [
        field("level", { kind: "number", min: 1, max: MAX_LEVEL, step: 1, required: true }),
        field("name"),
        field("dice", { hint: t("SHIELDS.Feature.Hint.dice") }),
        field("succeedsOn", { hint: t("SHIELDS.Feature.Hint.succeedsOn") }),
        field("power", { hint: t("SHIELDS.Feature.Hint.power") }),
      ],
      text: field("text", { wide: true }),
      fault: isUnknown && t("SHIELDS.Feature.Refusal.NoPower", { name: feature.power }),
    };
  });
}

export const FEATURE_ACTIONS = windowActions<{ document: Item.Implementation }>({
  addFeature: ({ document }) => {
    const feature = { level: 1, name: t("SHIELDS.Feature.New"), dice: "", succeedsOn: "", power: "", text: "" };
    return document.update({ system: { features: { [foundry.utils.randomID()]: feature } } });
  },
  deleteFeature: async ({ document }, { key = "" }) => {
    const data = { name: String(foundry.utils.getProperty(document.system, `features.${key}.name`)) };
    const system: object = { features: deletions([key]) };
    if (await confirm({ key: "SHIELDS.Sheet.DeleteTitle", data }, { key: "SHIELDS.Sheet.DeleteQuestion", data }))
      await document.update({ system });
  },
});
