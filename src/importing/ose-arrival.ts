import { ABILITIES } from "../figure/abilities.ts";
import { MAX_LEVEL } from "../figure/classes.ts";
import { plainCharacters } from "../statblock/characters.ts";
import { readMorale } from "../statblock/numbers.ts";
import { sentencesOf, traitsOf } from "../statblock/traits.ts";
import { clamp } from "../util/numbers.ts";
import { each, MAX_VITALITY } from "../util/schemas.ts";
import { textOfHtml } from "./html-text.ts";
import type { Arrival, ImportedActor, ImportedCharacter } from "./imported.ts";
import type { OseActor, OseItem } from "./ose-actor.ts";
import { attacksOf, isBreath } from "./ose-attacks.ts";
import { coinOf, coinsOf, itemOf, packingOf, pictureOf, wholeWithin } from "./ose-items.ts";
import { armorOf, damageOf, hitDiceOf, savesOf } from "./ose-numbers.ts";
import { unplacedOf } from "./ose-unplaced.ts";

const FEET_IN_AN_INCH = 10;

function characterOf(actor: OseActor): ImportedCharacter {
  const { details, scores, hp } = actor.system;
  return {
    className: details.class,
    level: wholeWithin(details.level, 1, MAX_LEVEL),
    // A score that was never rolled is stored as 0.
    abilities: each(ABILITIES, (ability) => wholeWithin(scores[ability] || null, 1, 30, 10)),
    coins: coinsOf(actor),
    health: hp.max && hp.value !== null ? clamp(hp.value / hp.max, 0, 1) : 1,
  };
}

function packed(item: OseItem, actor: OseActor) {
  const [ours, packing] = [itemOf(item, actor), packingOf(item, actor)];
  return ours ? [{ ...ours, ...packing, system: { ...ours.system, ...packing.system } }] : [];
}

function importedOf(actor: OseActor): ImportedActor {
  const { items, prototypeToken, system } = actor;
  const isCharacter = actor.type === "character";
  // A monster's breath gets no weapon card to hold its description.
  const abilities = items.filter((item) => item.type === "ability" || (!isCharacter && isBreath(item)));
  return {
    character: isCharacter ? characterOf(actor) : null,
    img: pictureOf(actor.img),
    tokenImg: pictureOf(prototypeToken.texture.src || prototypeToken.img),
    items: items.flatMap((item) => (isCharacter && coinOf(item) ? [] : packed(item, actor))),
    passages: [
      { title: "", html: system.details.biography },
      { title: "", html: system.details.notes },
      ...abilities.map(({ name, system }) => ({ title: name, html: system.description })),
    ].filter(({ html }) => html),
    unplaced: unplacedOf(actor),
  };
}

export function arrivalOf(actor: OseActor): Arrival {
  const { name, items } = actor;
  const { details, hp, movement } = actor.system;
  const imported = importedOf(actor);
  const texts = imported.passages.map(({ title, html }) => `${title && `${title}: `}${textOfHtml(html)}`);
  // A character's notes tell of whatever the party has met.
  const told = imported.character ? [] : texts.flatMap((text) => plainCharacters(text).split("\n"));
  const sentences = told.flatMap(sentencesOf);
  const [armor, dice, saves] = [armorOf(actor), hitDiceOf(actor), savesOf(actor)];
  const { d: dungeon, w: wilderness } = details.appearing;
  const notes = texts.join("\n\n");
  const checks = {
    "SHIELDS.StatBlock.NoName": !name,
    "SHIELDS.Import.NoSaves": !saves,
    "SHIELDS.Import.LostLetters": `${name}${notes}`.includes("\ufffd"),
  };
  return {
    name,
    ...armor,
    ...dice,
    hitPoints: hp.max && hp.max > 0 ? [wholeWithin(hp.max, 1, MAX_VITALITY)] : [],
    count: null,
    attacks: attacksOf(actor, sentences),
    morale: readMorale(String(details.morale)),
    move: {
      inches: movement.base === null ? null : Math.round(movement.base / FEET_IN_AN_INCH),
      printed: details.movement || movement.value || (movement.base === null ? "" : `${movement.base}'`),
    },
    numberAppearing: /[^0]/.test(wilderness) ? `${dungeon || 0} (${wilderness})` : dungeon.replace(/^0$/, ""),
    alignment: details.alignment,
    treasure: details.treasure.type || details.treasure.value || textOfHtml(details.treasure.table),
    xp: details.xp === null || (!details.xp && !imported.character) ? null : wholeWithin(details.xp, 0, 99_999_999),
    save: saves ? `D${saves.death} W${saves.wands} P${saves.stone} B${saves.breath} S${saves.spells}` : "",
    saves,
    ...traitsOf(imported.character ? "" : name, sentences),
    sizes: [],
    notes,
    warnings: [
      ...Object.entries(checks).flatMap(([key, fails]) => (fails ? [{ key }] : [])),
      ...armor.warnings,
      ...dice.warnings,
      ...items.flatMap((item) => (item.type === "weapon" ? damageOf(item).warnings : [])),
    ],
    imported,
  };
}
