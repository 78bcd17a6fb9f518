import { DUNGEON_SKILLS, THIEF_SKILLS } from "../../../../src/character/checks.ts";
import type { Feature } from "../../../../src/character/features.ts";
import type { Character } from "../../../actions/character/character.ts";
import { skillOf } from "../../../actions/character/checks.ts";
import { featuresOf } from "../../../actions/character/features.ts";
import { t } from "../../../foundry/notify.ts";
import { paragraphsOf } from "../../../foundry/rich-text.ts";

function buttonFor({ dice, succeedsOn, power }: Feature): string {
  if (dice) return succeedsOn ? t("SHIELDS.Feature.RollFor", { dice, needed: succeedsOn }) : dice;
  return power && t("SHIELDS.Feature.Use");
}

export function exploreView(actor: Character) {
  const { classItem, kindred } = actor.system;
  const darkvision = kindred?.system.darkvision;
  return {
    dungeonSkills: DUNGEON_SKILLS.map((skill) => skillOf(actor, skill)),
    thiefSkills: classItem?.system.thiefSkills && THIEF_SKILLS.map((skill) => skillOf(actor, skill)),
    features: featuresOf(actor).map((feature) => ({ ...feature, button: buttonFor(feature) })),
    darkvision: darkvision ? t("SHIELDS.Kindred.Feet", { feet: darkvision }) : "",
    kindred: kindred && {
      id: kindred.id,
      name: kindred.name,
      img: kindred.img,
      note: paragraphsOf(kindred.system.description)[0],
    },
  };
}
