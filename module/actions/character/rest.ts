import { daysPerUnit, readDays, restFor } from "../../../src/character/rest.ts";
import { Refusal } from "../../../src/util/phrase.ts";
import { marksPerUnit } from "../../../src/ruleset/tracks.ts";
import { postCheck } from "../../messages/check.ts";
import { isDown } from "../../data/alive.ts";
import { ask } from "../../foundry/dialog.ts";
import { t } from "../../foundry/notify.ts";
import { inTurn } from "../../foundry/queue.ts";
import { currentRuleset } from "../../world/ruleset.ts";
import { amountOf } from "../../world/words.ts";
import type { Character } from "./character.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";

const daysOf = (days: number) => t("SHIELDS.Time.days", { count: days });

/** Otherwise its healing would raise the dead. */
function requireAbleToRest(actor: Character): void {
  if (isDown(actor)) throw new Refusal("SHIELDS.Rest.Down", { name: actor.name });
}

async function rest(actor: Character, days: number): Promise<void> {
  requireAbleToRest(actor);
  const ruleset = currentRuleset();
  const { marks: vitality, daysRested } = actor.system;
  const { marks, spareDays } = restFor(daysRested + days, vitality.max - vitality.left, ruleset);
  const spent = actor.itemsOf("spell").filter(({ system }) => system.cast > 0);
  if (marks > 0) await actor.system.enter({ act: "heal", marks });
  await actor.update({ system: { daysRested: spareDays } });
  if (spent.length > 0)
    await actor.updateEmbeddedDocuments(
      "Item",
      spent.map(({ id }) => ({ _id: id, system: { cast: 0 } })),
    );
  const lines = [
    marks > 0 ? t("SHIELDS.Rest.Healed", { amount: amountOf(marks, ruleset.track) }) : "",
    spareDays > 0 ? t("SHIELDS.Rest.Spare", { days: daysOf(spareDays) }) : "",
    spent.length > 0 ? t("SHIELDS.Rest.Spells") : "",
  ];
  await postCheck({
    title: t("SHIELDS.Rest.Rested", { days: daysOf(days) }),
    lines: lines.filter(Boolean),
    flags: { [SYSTEM_ID]: { rest: { actor: actor.uuid, days } } },
    speaker: actor,
  });
}

export async function askToRest(actor: Character): Promise<void> {
  requireAbleToRest(actor);
  const ruleset = currentRuleset();
  const { track } = ruleset;
  const view = { amount: amountOf(marksPerUnit(track), track), days: daysOf(daysPerUnit(ruleset)) };
  const title = "SHIELDS.Rest.Title";
  const answer = await ask({ title: t(title), template: "dialogs/rest", view, button: title, icon: "fa-bed" });
  if (answer) await inTurn(actor, () => rest(actor, readDays(answer.days ?? "")));
}
