import { TYPICAL_ARMOR } from "../../../src/figure/armor.ts";
import { CLASSLESS } from "../../../src/figure/classes.ts";
import { characterFigure, monsterFigure } from "../../../src/figure/figure.ts";
import type { Fighter } from "../../../src/odds/fighter.ts";
import { presetNamed } from "../../../src/house-rules/presets.ts";
import type { Ruleset } from "../../../src/ruleset/ruleset.ts";
import { type WeaponCard, weaponFrom } from "../../../src/figure/weapon.ts";
import bridge from "../../expected/bridge-duel.json";

const FIGHTER = { ...CLASSLESS, hitDice: ["1+1", "2", "3"], bonusPerLevel: 1, fighter: true };
const SHIELD = { id: "shield", bonus: 0, splintered: false };

export function hero(
  ruleset: Ruleset,
  { level = 2, rolledHp = 7, str = 10, dex = 16, con = 10, shield = true } = {},
  armor = TYPICAL_ARMOR.leather,
  card: WeaponCard = { damage: "1d8", damageType: "slashing" },
): Fighter {
  const weapons = [weaponFrom(card, ruleset)];
  const equipment = { armor: { ...armor, bonus: 0 }, shields: shield ? [SHIELD] : [], weapons };
  const figure = characterFigure({ table: FIGHTER, level, hp: rolledHp, abilities: { str, dex, con }, equipment });
  return { name: "Hero", figure, weapons };
}

const CLAWS = [{ damage: "1d4", attacks: 2 }, { damage: "1d8" }];

export function beast(
  ruleset: Ruleset,
  { ac = 7, dice = 2, hp = 8, shield = false, cards = CLAWS as WeaponCard[] } = {},
): Fighter {
  const weapons = cards.map((card) => weaponFrom({ ...card, natural: true }, ruleset));
  const equipment = { shields: shield ? [SHIELD] : [], weapons };
  const figure = monsterFigure({ ac, hp, hitDice: { count: dice, modifier: 0 }, equipment }, ruleset);
  return { name: "Beast", figure, weapons };
}

export function bridgeDuel(): [Fighter, Fighter, Ruleset] {
  const ruleset = presetNamed("armor-die");
  return [
    hero(ruleset, bridge.spearFighter, TYPICAL_ARMOR.leather, { damage: "1d8", damageType: "piercing" }),
    hero(ruleset, bridge.bridgeKeeper, TYPICAL_ARMOR.chain, { damage: "1d8", damageType: "slashing" }),
    ruleset,
  ];
}
