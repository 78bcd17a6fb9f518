import { attackCardsOf, hitPointsOf } from "../statblock/pasted.ts";
import { monsterFigure } from "../figure/figure.ts";
import { readHitDice } from "../figure/hit-dice.ts";
import { Refusal } from "../util/phrase.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import type { StatBlock } from "../statblock/stat-block.ts";
import { weaponFrom } from "../figure/weapon.ts";
import type { Fighter } from "./fighter.ts";
import { NO_DEFENSES } from "../figure/defenses.ts";

/** With its first printed hit points, or else the mean of its hit dice to the nearest point. */
export function fighterFromBlock(block: StatBlock, ruleset: Ruleset): Fighter {
  const { name, ac } = block;
  if (ac === null) throw new Refusal("SHIELDS.Odds.Refusal.NoArmorClass", { name });
  if (block.hitDice === null) throw new Refusal("SHIELDS.Odds.Refusal.NoHitDice", { name });
  const hitDice = readHitDice(block.hitDice);
  const hp = hitPointsOf(block, hitDice);
  const routine = attackCardsOf(block).filter(({ equipped }) => equipped);
  const weapons = routine.map((card) => weaponFrom({ ...card, natural: true }, ruleset));
  const defenses = { ...NO_DEFENSES, harmedOnlyBy: block.harmedOnlyBy };
  const figure = monsterFigure({ ac, hitDice, hp, defenses, equipment: { shields: [], weapons } }, ruleset);
  return { name, weapons, figure };
}
