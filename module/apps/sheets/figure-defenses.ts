import { CONDITIONS } from "../../../src/figure/conditions.ts";
import type { Figure } from "../../../src/figure/figure.ts";
import { SAVES } from "../../../src/figure/saves.ts";
import { t } from "../../foundry/notify.ts";
import { conditionName, reasonWords } from "../../world/power-words.ts";
import { regenerationWords } from "../../world/describe-power.ts";
import { listOf, seriesOf } from "../../world/words.ts";
import { fieldOf, type FieldView } from "../base/field-view.ts";

/** A figure's tags, defenses and regeneration: a line that says them, and the boxes that edit them. */

const KINDS = ["harmedOnlyBy", "immune", "half", "double"] as const;

function summaryOf({ defenses, regeneration }: Figure): string {
  const sentences = [
    ...KINDS.map((rule) => defenses[rule].length > 0 && reasonWords({ rule, tags: defenses[rule] })),
    defenses.conditions.length > 0 &&
      t("SHIELDS.Power.Reason.condition", { condition: listOf(defenses.conditions.map(conditionName), "disjunction") }),
    regeneration.amount > 0 && regenerationWords(regeneration),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** Without those that an active effect gives, so that ticking a box does not store them. */
const ownImmunities = ({ stats }: Actor.Implementation): unknown[] => [stats?.unmodified("defenses.conditions")].flat();

export function defensesView(actor: Actor.Implementation, figure: Figure) {
  const words = (path: string, example: string) =>
    fieldOf(actor, path, { placeholder: t(`SHIELDS.Defenses.${example}`) });
  return {
    tags: seriesOf(figure.tags),
    summary: summaryOf(figure),
    fields: [
      words("tags", "ExampleTags"),
      ...KINDS.map((kind) => words(`defenses.${kind}`, kind === "harmedOnlyBy" ? "ExampleWeapons" : "ExampleKinds")),
      fieldOf(actor, "regeneration.amount"),
      words("regeneration.except", "ExampleKinds"),
    ],
    saveBonus: SAVES.map((save) =>
      fieldOf(actor, `defenses.saveBonus.${save}`, { label: t(`SHIELDS.Field.saves.${save}`) }),
    ),
    conditions: CONDITIONS.map((condition): FieldView => ({
      name: `immuneTo.${condition}`,
      label: conditionName(condition),
      kind: "checkbox",
      value: ownImmunities(actor).includes(condition),
    })),
  };
}

export async function setImmunity(actor: Actor.Implementation, condition: string, isImmune: boolean): Promise<void> {
  const before = ownImmunities(actor);
  const conditions = CONDITIONS.filter((each) => (each === condition ? isImmune : before.includes(each)));
  await actor.change({ system: { defenses: { conditions } } });
}
