import { readyOf, slotsOf, timesLevel } from "../../../src/character/spells.ts";
import { spellsAt } from "../../../src/figure/classes.ts";
import { Refusal } from "../../../src/util/phrase.ts";
import { readDamage } from "../../../src/figure/weapon.ts";
import { requireStanding } from "../../data/alive.ts";
import { participantsOf, targetedTokens } from "../../data/participants.ts";
import { costOfRolls, postDirectDamage } from "../attack/direct-damage.ts";
import { postCheck } from "../../messages/check.ts";
import { chosen } from "../../data/fields.ts";
import { SPELL_EFFECTS } from "../../data/spell.ts";
import { ask } from "../../foundry/dialog.ts";
import { roll } from "../../dice/plain.ts";
import { t } from "../../foundry/notify.ts";
import { answersTo, findNamed, identifierOf, nameKey } from "../../data/item-names.ts";
import { copyOf, everyItem } from "./catalog.ts";
import { paragraphsOf } from "../../foundry/rich-text.ts";
import type { Character } from "./character.ts";

type Spell = Item.OfType<"spell">;

export function particularsOf({ system: { range: reach, duration, formula, perLevel, save } }: Spell): string[] {
  return [
    reach,
    duration,
    formula && perLevel ? t("SHIELDS.Spells.PerLevel", { formula }) : formula,
    save && t(`SHIELDS.Save.Against.${save}`),
  ].filter(Boolean);
}

export async function memorize(actor: Character, spell: Spell): Promise<void> {
  requireStanding(actor);
  const { level, memorized } = spell.system;
  const book = actor.itemsOf("spell").map(({ system }) => system);
  const { slots, free } = slotsOf(level, spellsAt(actor.system.table, actor.system.level), book);
  if (free === 0)
    throw new Refusal(slots > 0 ? "SHIELDS.Spells.Full" : "SHIELDS.Spells.Beyond", { name: actor.name, level });
  await spell.update({ system: { memorized: memorized + 1 } });
}

export async function forget(spell: Spell): Promise<void> {
  requireReady(spell);
  await spell.update({ system: { memorized: spell.system.memorized - 1 } });
}

function requireReady({ name, system }: Spell): void {
  if (readyOf(system) === 0)
    throw new Refusal(system.memorized > 0 ? "SHIELDS.Spells.Spent" : "SHIELDS.Spells.NotMemorized", { name });
}

export async function cast(speaker: Character, spell: Spell): Promise<void> {
  requireStanding(speaker);
  requireReady(spell);
  const { name, system } = spell;
  const dice = system.formula && timesLevel(readDamage(system.formula), system.perLevel ? speaker.system.level : 1);
  const kind = dice ? chosen(SPELL_EFFECTS, system.effect) : undefined;
  const targets = kind ? participantsOf(targetedTokens()) : [];
  const thrown = dice ? await roll(dice) : undefined;
  const count = thrown && !kind && { rolls: thrown.rolls, verdict: String(thrown.total) };
  const lines = [particularsOf(spell).join(" · "), ...paragraphsOf(system.description)].filter(Boolean);
  await postCheck({ title: name, lines, speaker, ...count });
  if (thrown && kind)
    await postDirectDamage({
      kind,
      source: name,
      cost: costOfRolls(thrown.rolls),
      targets,
      rolls: thrown.rolls,
      speaker,
    });
  await spell.update({ system: { cast: system.cast + 1 } });
}

/**
 * The spells of a class. A spell's caster may name the class in another language than this world's. A renamed class with
 * no spells of its own has those of the class that it was copied from, and any other such class has them all.
 */
async function spellsOfClass(characterClass: Item.Implementation | undefined): Promise<Spell[]> {
  const [all, classes] = await Promise.all([everyItem(["spell"]), everyItem(["class"])]);
  const castBy = (name: string) =>
    all.filter(({ system: { caster } }) => {
      const named = findNamed(classes, caster);
      return nameKey(caster) === nameKey(name) || (named && answersTo(named, name));
    });
  const lists = characterClass ? [characterClass.name, identifierOf(characterClass)].map(castBy) : [];
  return lists.find((spells) => spells.length > 0) ?? all;
}

export async function learnSpells(actor: Character): Promise<void> {
  requireStanding(actor);
  const spells = await spellsOfClass(actor.system.classItem);
  const known = new Set(actor.itemsOf("spell").map(({ name }) => nameKey(name)));
  const offered = spells.filter(({ name }) => !known.has(nameKey(name)));
  if (offered.length === 0) throw new Refusal("SHIELDS.Spells.NoneToLearn", { name: actor.name });

  const choices = offered.map(({ name, system: { level } }, at) => ({ name, level, field: `spell${at}` }));
  const levels = [...new Set(choices.map(({ level }) => level))]
    .sort((a, b) => a - b)
    .map((level) => ({ level, spells: choices.filter((choice) => choice.level === level) }));
  const title = "SHIELDS.Spells.Learn";
  const answer = await ask({
    title: t(title),
    template: "dialogs/learn",
    view: { levels },
    button: title,
    icon: "fa-book",
  });
  const learned = offered.filter((_, at) => answer?.[`spell${at}`] === "true");
  if (learned.length > 0)
    await actor.createEmbeddedDocuments(
      "Item",
      learned.map((spell) => copyOf(spell, { memorized: 0, cast: 0 })),
    );
}
