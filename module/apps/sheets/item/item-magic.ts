import { CONDITIONS } from "../../../../src/figure/conditions.ts";
import { BONUSES } from "../../../../src/figure/power.ts";
import { SAVES } from "../../../../src/figure/saves.ts";
import { type Enchantable, isWearable } from "../../../data/magic.ts";
import { t } from "../../../foundry/notify.ts";
import { conditionName } from "../../../world/power-words.ts";
import { wornWords } from "../../../world/worn-words.ts";
import { fieldOf, type FieldView } from "../../base/field-view.ts";

/** The parts of an item's sheet that make it a magic item. */

/** The checkboxes of the conditions that an item wards off are named with this, and then the condition. */
export const WARD = "wardsOff.";

const labeled = (item: Enchantable, path: string, key: string, more: Partial<FieldView> = {}) =>
  fieldOf(item, path, { label: t(key), ...more });

function wornView(item: Enchantable) {
  const { worn } = item.system;
  const kinds = { placeholder: t("SHIELDS.Defenses.ExampleKinds") };
  return {
    summary: wornWords(worn),
    bonuses: BONUSES.map((name) => labeled(item, `worn.bonuses.${name}`, `SHIELDS.Power.Form.Field.bonuses.${name}`)),
    fields: [
      labeled(item, "worn.immune", "SHIELDS.Field.defenses.immune", kinds),
      labeled(item, "worn.half", "SHIELDS.Field.defenses.half", kinds),
      labeled(item, "worn.regeneration", "SHIELDS.Field.regeneration.amount"),
    ],
    saveBonus: SAVES.map((save) => labeled(item, `worn.saveBonus.${save}`, `SHIELDS.Field.saves.${save}`)),
    conditions: CONDITIONS.map((condition): FieldView => ({
      name: WARD + condition,
      label: conditionName(condition),
      kind: "checkbox",
      value: worn.conditions.includes(condition),
    })),
  };
}

const secretFields = (item: Enchantable) => [
  labeled(item, "plainName", "SHIELDS.Magic.Field.plainName", {
    placeholder: t(`SHIELDS.Magic.PlainName.${item.type}`),
  }),
  labeled(item, "identified", "SHIELDS.Magic.Field.identified"),
  labeled(item, "cursed", "SHIELDS.Magic.Field.cursed"),
];

function wearingFields(item: Enchantable): FieldView[] {
  if (!item.is("gear")) return [];
  const wearable = labeled(item, "wearable", "SHIELDS.Magic.Field.wearable");
  return isWearable(item) ? [wearable, fieldOf(item, "equipped")] : [wearable];
}

export function itemMagicView(item: Enchantable) {
  const { identified, cursed } = item.system;
  return {
    hidden: !identified && t("SHIELDS.Magic.PlayersSee", { name: item.name }),
    cursed,
    secrets: game.user.isGM ? secretFields(item) : [],
    wearing: wearingFields(item),
    worn: wornView(item),
  };
}

/** All that a player sees of an unidentified item. A name that they type is their own label for it. */
export function concealedView(item: Enchantable) {
  const paths = [...(item.type === "shield" ? [] : ["quantity"]), "weight", ...(isWearable(item) ? ["equipped"] : [])];
  return {
    concealed: true,
    nameField: "system.plainName",
    groups: [{ title: "SHIELDS.Group.Carried", fields: paths.map((path) => fieldOf(item, path)) }],
  };
}

export async function setWard(item: Enchantable, condition: string, wards: boolean): Promise<void> {
  const before = item.system.worn.conditions;
  const conditions = CONDITIONS.filter((each) => (each === condition ? wards : before.includes(each)));
  const changes: object = { system: { worn: { conditions } } };
  await item.update(changes);
}
