import type { Phrase } from "../util/phrase.ts";
import type { OseActor } from "./ose-actor.ts";
import { coinOf } from "./ose-items.ts";
import { armorOf } from "./ose-numbers.ts";

/** What an actor holds that has no field here. */
export function unplacedOf(actor: OseActor): Phrase[] {
  const { type, items, effects, system } = actor;
  const { thac0, languages, retainer, exploration, details, hp, attacks } = system;
  const isCharacter = type === "character";
  const names = (found: { name: string }[]) => found.map(({ name }) => name).join(", ");
  const { enabled, ...levels } = system.spells;
  const slots = Object.values(levels).map(({ max }) => max ?? 0);
  const rolled = items.filter((item) => item.system.roll);
  const values = {
    "SHIELDS.Import.Unplaced.Abilities": names(items.filter((item) => item.type === "ability")),
    "SHIELDS.Import.Unplaced.Rolls": rolled
      .map(({ name, system: { roll, rollTarget } }) => `${name} (${[roll, rollTarget].filter(Boolean).join(": ")})`)
      .join(", "),
    "SHIELDS.Import.Unplaced.Attacks": attacks,
    "SHIELDS.Import.Unplaced.Class": details.class,
    "SHIELDS.Import.Unplaced.Title": details.title,
    "SHIELDS.Import.Unplaced.Languages": languages.join(", "),
    "SHIELDS.Import.Unplaced.Armor": isCharacter && String(armorOf(actor).ac),
    "SHIELDS.Import.Unplaced.Thac0": thac0.value,
    "SHIELDS.Import.Unplaced.Melee": thac0.mod.melee,
    "SHIELDS.Import.Unplaced.Missile": thac0.mod.missile,
    "SHIELDS.Import.Unplaced.Slots": enabled && slots.some(Boolean) && slots.join(", "),
    "SHIELDS.Import.Unplaced.Effects": names(effects.map(({ name, label }) => ({ name: name || label }))),
    "SHIELDS.Import.Unplaced.Loyalty": retainer.enabled && retainer.loyalty,
    "SHIELDS.Import.Unplaced.Wage": retainer.enabled && retainer.wage,
    "SHIELDS.Import.Unplaced.Exploration":
      isCharacter && exploration.ld !== null && Object.values(exploration).join(", "),
    "SHIELDS.Import.Unplaced.Changed":
      isCharacter &&
      items
        .filter((item) => (coinOf(item)?.rate ?? 1) > 1 && item.system.quantity)
        .map(({ name, system }) => `${system.quantity} × ${name}`)
        .join(", "),
    "SHIELDS.Import.Unplaced.Wounded":
      !isCharacter && hp.value !== null && hp.value < (hp.max ?? 0) && String(hp.value),
  };
  return Object.entries(values).flatMap(([key, value]) => (value ? [{ key, data: { value } }] : []));
}
