import { blowAtPlain } from "../attack/reach.ts";
import { CLASSIC_AC } from "../figure/armor.ts";
import { monsterFigure } from "../figure/figure.ts";
import type { HitDice } from "../figure/hit-dice.ts";
import { weaponFrom } from "../figure/weapon.ts";
import type { Blow } from "../methods/method.ts";
import { ARMOR_TYPES, type ArmorType } from "../ruleset/armor-types.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";

/** A plain d6 weapon against each armor type. The attacker has the attack bonus of a monster of its hit dice. */
export function blowsByArmor(
  ruleset: Ruleset,
  hitDice: HitDice = { count: 1, modifier: 0 },
): { armor: ArmorType; blow: Blow }[] {
  const attacker = { ...monsterFigure({ ac: CLASSIC_AC.none, hitDice, hp: 4 }, ruleset), monster: false };
  return ARMOR_TYPES.map((armor) => ({
    armor,
    blow: blowAtPlain({ attacker, weapon: weaponFrom({}, ruleset) }, armor, ruleset),
  }));
}
