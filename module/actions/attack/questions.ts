import { blowAtPlain } from "../../../src/attack/reach.ts";
import type { Weapon } from "../../../src/figure/weapon.ts";
import type { Figure } from "../../../src/figure/figure.ts";
import { limitsOf, questionsOf, readAnswers } from "../../../src/methods/questions.ts";
import type { Ruleset } from "../../../src/ruleset/ruleset.ts";
import { t } from "../../foundry/notify.ts";
import { currentRuleset } from "../../world/ruleset.ts";
import { userSight } from "../../data/magic.ts";

/** What the method in play lets an attacker choose before the roll. */

/** Keeps a question's field apart from the modifier's. */
const PREFIX = "answer-";

/** The weapon as it is wielded in this attack. Throws a refusal for an answer that the method does not allow. */
export function wielded(
  weapon: Weapon,
  attacker: Figure,
  given: Record<string, unknown> = {},
  ruleset: Ruleset,
): Weapon {
  if (Object.keys(given).length === 0) return weapon;
  return { ...weapon, answers: readAnswers(given, blowAtPlain({ attacker, weapon }, "none", ruleset)) };
}

export function questionsView({ actor, system }: Item.OfType<"weapon">) {
  const ruleset = currentRuleset();
  const attacker = actor?.stats?.figureAs();
  if (!attacker) return [];
  const blow = blowAtPlain({ attacker, weapon: system.asWeapon(ruleset, userSight()) }, "none", ruleset);
  return questionsOf(ruleset).map((question) => ({
    name: PREFIX + question.name,
    label: t(question.label),
    options: question.options?.map(({ value, label }) => ({ value, label: t(label) })),
    placeholder: t("SHIELDS.Language.Answer.Range", limitsOf(question, blow)),
  }));
}

/** The answers among the fields of the Shift-click dialog. */
export function answersIn(fields: Record<string, string>): Record<string, string> {
  const answers = Object.entries(fields).filter(([name]) => name.startsWith(PREFIX));
  return Object.fromEntries(answers.map(([name, text]) => [name.slice(PREFIX.length), text]));
}
