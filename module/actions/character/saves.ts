import { FIGHTER_SAVES, type Save, type Saves, savesAt } from "../../../src/figure/saves.ts";
import { postCheck } from "../../messages/check.ts";
import { modifierLines, outcome, roll } from "../../dice/plain.ts";
import { t } from "../../foundry/notify.ts";
import type { Sight } from "../../data/magic.ts";

/** By class and level, or as a fighter of a monster's hit dice, before anything that the sheet overrides. */
export function usualSaves(actor: Actor.Implementation): Saves {
  return actor.is("character")
    ? savesAt(actor.system.table.saves, actor.system.level)
    : savesAt(FIGHTER_SAVES, actor.stats?.figure.hitDice.count ?? 1);
}

export const savesOf = (actor: Actor.Implementation, sight?: Sight): Saves =>
  actor.stats?.figureAs(sight).saves ?? usualSaves(actor);

export const saveTitle = (save: Save) => t(`SHIELDS.Save.Against.${save}`);

export async function rollSave(actor: Actor.Implementation, save: Save, modifier = 0) {
  const needed = savesOf(actor, "actual")[save];
  const { rolls, total } = await roll("1d20");
  // A monster's number is the GM's to tell.
  const rule = actor.is("character") ? [t("SHIELDS.Save.Rule", { needed: savesOf(actor, "apparent")[save] })] : [];
  return postCheck({
    title: saveTitle(save),
    ...outcome(total + modifier >= needed, "SHIELDS.Save.Saved", "SHIELDS.Save.Failed"),
    lines: [...rule, ...modifierLines(modifier)],
    rolls,
    speaker: actor,
  });
}
