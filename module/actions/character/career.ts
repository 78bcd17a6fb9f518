import { hitDiceFormula, hpOnLevelUp, progressOf } from "../../../src/character/experience.ts";
import { hitDiceAt } from "../../../src/figure/classes.ts";
import { abilityBonusesOf } from "../../../src/methods/ability-bonuses.ts";
import { formatHitDice } from "../../../src/figure/hit-dice.ts";
import { Refusal } from "../../../src/util/phrase.ts";
import { requireStanding } from "../../data/alive.ts";
import { postCheck } from "../../messages/check.ts";
import { roll } from "../../dice/plain.ts";
import { t } from "../../foundry/notify.ts";
import { currentRuleset } from "../../world/ruleset.ts";
import { amountOf } from "../../world/words.ts";
import { copyOf, everyItem } from "./catalog.ts";
import type { Character } from "./character.ts";
import { choose } from "./choose.ts";

export async function levelUp(actor: Character): Promise<void> {
  requireStanding(actor);
  const { table, level: before, xp, hp: hpBefore, figure, marks } = actor.system;
  const level = before + 1;
  if (!progressOf(table, before, xp)?.earned) throw new Refusal("SHIELDS.Career.NotYet", { name: actor.name, level });
  const ruleset = currentRuleset();
  const hitDice = hitDiceAt(table, level);
  const newDice = Math.ceil(hitDice.count) - Math.ceil(figure.hitDice.count);
  const { rolls, total } = await roll(hitDiceFormula(hitDice));
  const hp = hpOnLevelUp(hpBefore, total, newDice * abilityBonusesOf(figure, ruleset).perHitDie);
  await actor.update({ system: { level, hp } });
  await postCheck({
    title: t("SHIELDS.Career.LevelUp"),
    verdict: t("SHIELDS.Career.Level", { level }),
    tone: "good",
    lines: [
      t("SHIELDS.Career.Rolled", { hitDice: formatHitDice(hitDice), total }),
      ...(hp > total ? [t("SHIELDS.Career.AtLeastOne")] : []),
      t("SHIELDS.Career.Grew", {
        before: amountOf(marks.max, ruleset.track),
        after: amountOf(actor.system.marks.max, ruleset.track),
      }),
    ],
    rolls,
    speaker: actor,
  });
}

/** The new class comes before the old one goes, so that a failed write leaves the character with one. */
export async function takeClass(actor: Character, item: Item.Implementation): Promise<Item.Implementation | null> {
  const old = actor.itemsOf("class");
  const taken = await Item.create(copyOf(item), { parent: actor });
  if (taken) for (const each of old) await each.delete();
  return taken ?? null;
}

export async function chooseClass(actor: Character): Promise<void> {
  const item = await choose("SHIELDS.Career.Choose", "TYPES.Item.class", await everyItem(["class"]));
  if (item) await takeClass(actor, item);
}
