import type { Figure } from "../figure/figure.ts";
import type { Weapon } from "../figure/weapon.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import type { AttackRow, Target } from "./card.ts";

/**
 * What a stored card means by whatever it leaves out. A new card leaves out all that equals these, and an old card lacks
 * whatever has been added since it was rolled.
 *
 * When you add a ruling, an option or a field, the compiler asks for one more line here: give it the value under which
 * the game plays as it did before. Never change a value, nor take one from a constant elsewhere, since cards in every
 * world rely on it.
 */

export const RULESET_DEFAULTS: Ruleset = {
  preset: "one-roll",
  method: "one-roll",
  numbers: {},
  track: "hp",
  hitsScale: "perDie",
  pointsPerDie: 3,
  shield: "splinter",
  atZero: "dead",
  initiative: "side",
  options: {
    weaponVsArmor: false,
    armorDie: false,
    attacksPerHitDie: false,
    nearMiss: false,
    weaponDie: false,
    weaponModifier: false,
  },
  columns: {},
  rulings: {
    leatherAc: 7,
    chainAc: 5,
    plateAc: 3,
    monsterArmorDie: { none: 0, leather: 2, chain: 5, plate: 8 },
    hitOn: { none: 3, leather: 4, chain: 5, plate: 6 },
    usualDamage: 3.5,
    twoHandedBonus: 1,
    hitsPerDie: 1.5,
    hitsPerLooseDie: 1,
    stepsAfterSave: 1,
    daysPerPoint: 2,
    daysPerHit: 7,
    backstab: 4,
    charge: 2,
    cover: -2,
    shortRange: 1,
    longRange: -1,
    helpless: 4,
    backstabMultiplier: 2,
    roundsTurned: 10,
  },
};

const FIGURE_DEFAULTS: Figure = {
  monster: false,
  fighter: true,
  hitDice: { count: 1, modifier: 0 },
  hp: 4,
  str: 10,
  dex: 10,
  con: 10,
  matrixBonus: 0,
  levelBonus: 1,
  level: 1,
  saves: { death: 12, wands: 13, stone: 14, breath: 15, spells: 16 },
  deathSave: 12,
  tags: [],
  defenses: {
    harmedOnlyBy: [],
    immune: [],
    half: [],
    double: [],
    conditions: [],
    saveBonus: { death: 0, wands: 0, stone: 0, breath: 0, spells: 0 },
  },
  regeneration: { amount: 0, except: [] },
  bonuses: { toHit: 0, damage: 0, defense: 0, saves: 0, morale: 0 },
  helpless: false,
  armor: { type: "none", column: "", die: 0, maxDex: null, against: { bludgeoning: 0, slashing: 0, piercing: 0 } },
  ac: 9,
  defenseBonus: 0,
  shield: null,
  armed: true,
  overrides: { hits: null, points: null, defenseRating: null, attack: null, dodge: null, parry: null, block: null },
};

export const PARTICIPANT_DEFAULTS: Omit<Target, "uuid"> = { name: "", img: "", figure: FIGURE_DEFAULTS, since: 0 };

export const WEAPON_DEFAULTS: Weapon = {
  name: "",
  effect: "",
  damage: { count: 1, sides: 6, bonus: 0 },
  damageType: "untyped",
  range: "melee",
  hands: 1,
  attacks: 1,
  attackBonus: 0,
  damageBonus: 0,
  kinds: [],
  bane: { tags: [], toHit: 0, damage: 0 },
  powers: [],
  vsArmor: { none: 0, leather: 0, chain: 0, plate: 0 },
  hitOn: { none: 3, leather: 4, chain: 5, plate: 6 },
  chart: [1, 2, 3, 4, 5, 6, 7],
  natural: false,
};

export const ROW_DEFAULTS: Omit<AttackRow, "attacker" | "weapon"> = {
  kind: "attack",
  modifier: 0,
  situation: { backstab: false, charge: false, cover: false, range: "", damage: 0 },
  givenMarks: 0,
  overruled: false,
  target: null,
  dice: {},
  choice: 0,
  history: {},
};
