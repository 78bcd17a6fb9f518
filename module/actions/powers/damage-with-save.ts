import { NO_POWER, ON_SAVE, type Power } from "../../../src/figure/power.ts";
import { SAVES } from "../../../src/figure/saves.ts";
import { readTags } from "../../../src/figure/tags.ts";
import { chosen } from "../../data/fields.ts";
import { ask } from "../../foundry/dialog.ts";
import { t } from "../../foundry/notify.ts";
import type { DirectDamage } from "../attack/direct-damage.ts";
import { readModifier } from "../modifier.ts";
import { postPowers } from "./post-powers.ts";

/** Asks which save stands against some damage, and posts it as a power, so that saves and defenses count. */
export async function postDamageWithSave({ source, cost, targets, seenBy }: DirectDamage): Promise<void> {
  const options = (values: readonly string[], key: string) =>
    values.map((value) => ({ value, label: `${key}.${value}` }));
  const answer = await ask({
    title: t("SHIELDS.Card.AsDamageWithSave"),
    template: "dialogs/damage-save",
    view: {
      saves: options(SAVES, "SHIELDS.Field.saves"),
      results: options(ON_SAVE.toReversed(), "SHIELDS.Power.Form.Choice.onSave"),
    },
    button: "SHIELDS.Power.AskForSaves",
    icon: "fa-dice-d20",
  });
  if (!answer) return;
  const power: Power = {
    ...NO_POWER,
    effect: "damage",
    amount: "hitPoints",
    kinds: readTags(answer.kinds ?? ""),
    save: chosen(SAVES, answer.save ?? "") ?? "",
    saveModifier: readModifier(answer.modifier ?? ""),
    onSave: chosen(ON_SAVE, answer.onSave ?? "") ?? "halves",
  };
  await postPowers({ source, aimed: [{ powers: [power], targets }], amount: cost, ...(seenBy && { seenBy }) });
}
