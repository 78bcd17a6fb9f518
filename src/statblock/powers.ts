import type { PowerData } from "../figure/power.ts";
import type { Attack } from "./stat-block.ts";
import type { Affliction } from "./trait-words.ts";

/** The usual rule for each. A book's own modifier or duration stays in the notes, for the GM to enter. */
const USUAL: Record<Affliction, PowerData> = {
  poison: { save: "death", slays: true, kinds: ["poison"] },
  paralysis: { save: "stone", condition: "paralyzed", duration: "2d4", unit: "turns" },
  petrification: { save: "stone", condition: "petrified" },
  drain: { drain: 1 },
};

const TWO_LEVELS = /\b(?:drain|los[ei])[^.]{0,40}\b(?:2|two) (?:\w+ ){0,2}levels|double (?:energy|level) drain/i;

/** What an attack inflicts, as powers. The monster's notes may say that it drains two levels. */
export function powersOf({ inflicts, effect }: Pick<Attack, "inflicts" | "effect">, notes: string): PowerData[] {
  return inflicts.map((each) =>
    each === "drain" && TWO_LEVELS.test(`${effect}. ${notes}`) ? { drain: 2 } : USUAL[each],
  );
}

const KINDS = {
  fire: /\b(?:fire|fiery|flam)/i,
  cold: /\b(?:cold|frost|ic[ey]\b)/i,
  lightning: /lightning/i,
  acid: /\bacid/i,
};

/** A breath or the like needs no roll to hit, and a save halves its damage. */
export function specialPowersOf(attack: Attack, notes: string): PowerData[] {
  const save = /breath/i.test(attack.name) ? "breath" : "spells";
  const kinds = Object.entries(KINDS).flatMap(([kind, words]) =>
    words.test(`${attack.name} ${attack.effect}`) ? kind : [],
  );
  const damage: PowerData[] = attack.damage
    ? [{ save, onSave: "halves", effect: "damage", formula: attack.damage, ...(kinds.length > 0 && { kinds }) }]
    : [];
  return [...damage, ...powersOf(attack, notes)];
}
