import { DUNGEON_SKILLS } from "../../../../src/character/checks.ts";
import { SAVES } from "../../../../src/figure/saves.ts";
import { Refusal } from "../../../../src/util/phrase.ts";
import { everyItem } from "../../../actions/character/catalog.ts";
import { findNamed } from "../../../data/item-names.ts";
import { say, t } from "../../../foundry/notify.ts";
import { listOf } from "../../../world/words.ts";
import { fieldOf } from "../../base/field-view.ts";
import { featuresView } from "./features-editor.ts";
import type { Group } from "./item-view.ts";

/** A misspelled class would quietly be closed to the kindred. */
async function faultInClasses({ system: { classLimits } }: Item.OfType<"kindred">): Promise<string> {
  if (classLimits instanceof Refusal) return say(classLimits.phrase);
  const classes = await everyItem(["class"]);
  const unknown = classLimits.map(({ name }) => name).filter((name) => !findNamed(classes, name));
  return unknown.length > 0 ? t("SHIELDS.Kindred.UnknownClasses", { names: listOf(unknown, "disjunction") }) : "";
}

export async function kindredView(item: Item.OfType<"kindred">) {
  const field = (path: string, extras = {}) =>
    fieldOf(item, path, { label: t(`SHIELDS.Kindred.Field.${path}`), ...extras });
  const groups: Group[] = [
    {
      title: "SHIELDS.Kindred.Saves",
      chart: true,
      fields: [
        field("saveLevels"),
        ...SAVES.map((save) => fieldOf(item, `saveBonus.${save}`, { label: t(`SHIELDS.Field.saves.${save}`) })),
      ],
      note: t("SHIELDS.Kindred.Hint.Saves"),
    },
    {
      title: "SHIELDS.Skill.Dungeon",
      chart: true,
      fields: [
        ...DUNGEON_SKILLS.map((skill) => fieldOf(item, `skillBonus.${skill}`, { label: t(`SHIELDS.Skill.${skill}`) })),
        field("darkvision", { unit: t("SHIELDS.Unit.ft") }),
      ],
      note: t("SHIELDS.Kindred.Hint.Skills"),
    },
  ];
  return {
    classes: field("classes", { wide: true, placeholder: t("SHIELDS.Kindred.AnyClass") }),
    fault: await faultInClasses(item),
    groups,
    features: await featuresView(item),
  };
}
