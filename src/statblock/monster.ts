import type { Phrase } from "../util/phrase.ts";
import { descendingAc, hasAnotherArmorClass, readArmorClass } from "./armor-class.ts";
import { judgeAttacks } from "./attack-doubts.ts";
import { readAttacks, readUnlabeledAttacks } from "./attacks.ts";
import type { Entry, Field } from "./entries.ts";
import { familyOf, hitDieOf } from "./family.ts";
import { armorGuess, hitDieGuess } from "./guesses.ts";
import { specialsIn, withInflicts } from "./inflicts.ts";
import type { FieldName } from "./labels.ts";
import { nameAndNumber } from "./name-and-number.ts";
import { notesOf, paragraphs } from "./notes.ts";
import { readInches, readMorale, readXp } from "./numbers.ts";
import { fromHitPoints, fromLevel, hitPointsAfterDice, readHitDice, readHitPoints } from "./read-hit-dice.ts";
import { isOfAnotherClass, readSaves } from "./read-saves.ts";
import { sizesOf } from "./sizes.ts";
import type { StatBlock } from "./stat-block.ts";
import { sentencesOf, traitsOf } from "./traits.ts";

const DICE_DOUBTS = {
  Range: "SHIELDS.StatBlock.HitDiceRange",
  FromLevel: "SHIELDS.StatBlock.HitDiceFromLevel",
  FromHitPoints: "SHIELDS.StatBlock.HitDiceFromHitPoints",
};

/** A monster that comes in several sizes is read as the first, with a warning. */
export function monsterOf(entry: Entry): StatBlock {
  const whole = readEntry(entry);
  const sizes = sizesOf(entry);
  if (sizes.length === 0) return whole;
  const first = atSize({ ...whole, sizes }, 0);
  const printed = entry.fields.find(({ field }) => field === "hitDice")?.value ?? "";
  const warning: Phrase =
    entry.sizes.length > 0
      ? { key: "SHIELDS.StatBlock.SeveralSizes", data: { sizes: sizes.map(({ name }) => name).join(", ") } }
      : { key: DICE_DOUBTS.Range, data: { printed, hitDice: first.hitDice ?? "" } };
  return { ...first, name: whole.name, warnings: [warning, ...first.warnings] };
}

export function atSize(block: StatBlock, nth: number): StatBlock {
  const { sizes, notes } = block;
  const size = sizes[nth];
  return size ? { ...readEntry(size.entry), sizes, ...(!size.name && { notes }) } : block;
}

function readEntry(entry: Entry): StatBlock {
  const first = (name: FieldName) => entry.fields.find(({ field }) => field === name);
  const value = (name: FieldName) => first(name)?.value ?? "";
  const family = familyOf(entry.fields);
  const { name, number } = nameAndNumber(entry.name);
  const count = /^\d+$/.test(number) ? Number(number) : null;

  const armorField = first("ac") ?? first("ascendingAc");
  const armor = readArmorClass(armorField?.value ?? "", family, armorField?.field === "ascendingAc");
  const printedDice = readHitDice(value("hitDice"), hitDieOf(family));
  const hitDieSize = printedDice?.dieSize ?? hitDieOf(family);
  const hitPoints = first("hitPoints")
    ? readHitPoints(value("hitPoints"))
    : (printedDice?.hitPoints ?? hitPointsAfterDice(printedDice?.rest ?? ""));
  const dice = printedDice ?? guessedDice(entry, hitPoints[0], hitDieSize);
  const unlabeled =
    first("attacks") || first("damage") ? [] : readUnlabeledAttacks([armor?.rest ?? "", printedDice?.rest ?? ""]);

  const warnings: Phrase[] = [];
  const warn = (key: string, data?: Phrase["data"]) => warnings.push(data ? { key, data } : { key });
  if (!name) warn("SHIELDS.StatBlock.NoName");
  if (!armorField) warn("SHIELDS.StatBlock.NoArmorClass");
  else if (!armor) warn("SHIELDS.StatBlock.BadArmorClass", { printed: armorField.value });
  else if (!armor.certain && family === "odnd" && [10, 11].includes(armor.printed)) {
    warn("SHIELDS.StatBlock.ArmorEitherWay", { printed: armor.printed });
  } else if (hasAnotherArmorClass(armor)) {
    warn("SHIELDS.StatBlock.SeveralArmorClasses", { printed: armorField.value });
  }
  if (dice?.doubt) warn(DICE_DOUBTS[dice.doubt], { printed: value("hitDice"), hitDice: dice.hitDice });
  else if (!first("hitDice")) warn("SHIELDS.StatBlock.NoHitDice");
  else if (!dice) warn("SHIELDS.StatBlock.BadHitDice", { printed: value("hitDice") });
  const strayWords = [armor && !hasAnotherArmorClass(armor) ? armor.rest : "", printedDice?.rest].find(
    (rest) => rest && isStray(rest),
  );
  if (strayWords && unlabeled.length === 0) warn("SHIELDS.StatBlock.StrayWords", { words: strayWords.trim() });
  const morale = readMorale(value("morale"));
  if (morale === null && /^\d/.test(value("morale"))) warn("SHIELDS.StatBlock.BadMorale", { printed: value("morale") });
  const printedAttacks = unlabeled.length > 0 ? unlabeled : readAttacks(value("attacks"), value("damage"));
  const { attacks, doubts } = judgeAttacks(printedAttacks, {
    family,
    attacks: value("attacks"),
    damage: value("damage"),
  });
  const saves = readSaves(value("save"));
  if (!saves && isOfAnotherClass(value("save"))) warn("SHIELDS.StatBlock.SavesUnread", { printed: value("save") });

  const specials = entry.fields.flatMap(({ field, spelling, value }) =>
    field === "special" && !/^sd$|defen|resist/i.test(spelling) ? specialsIn(value) : [],
  );
  const listed = entry.fields.filter(({ field }) => field === "special" || field === "other").map((each) => each.value);
  const sentences = [entry.remark, ...listed, paragraphs(entry.prose), paragraphs(entry.shared)].flatMap(sentencesOf);
  const traits = traitsOf(name, sentences, value("ac"));
  if (!traits.regenerates && listed.some((text) => /regenerat/i.test(text)))
    warn("SHIELDS.StatBlock.RegenerationUnread");

  const isHeld = (field: Field) => field === first(field.field) && (field !== armorField || armor !== null);
  return {
    name,
    ac: armor && descendingAc(armor.printed, armor.scale),
    printedAc: armor?.printed ?? null,
    hitDice: dice?.hitDice ?? null,
    hitDieSize,
    hitPoints,
    count,
    attacks: withInflicts(attacks, specials, sentencesOf(paragraphs(entry.prose))),
    morale,
    move: { inches: readInches(value("move"), family), printed: value("move") },
    numberAppearing: value("numberAppearing") || (count === null ? number : ""),
    alignment: value("alignment"),
    treasure: value("treasure"),
    xp: readXp(value("xp") || (value("levelAndXp").split("/")[1] ?? "")),
    save: value("save"),
    saves,
    ...traits,
    sizes: [],
    notes: notesOf(entry, isHeld),
    guesses: [
      ...(armor && !armor.certain && !first("ascendingAc") ? [armorGuess(armor.printed, armor.scale)] : []),
      ...(dice && !printedDice?.dieSize ? [hitDieGuess(hitDieSize)] : []),
    ],
    warnings: [...warnings, ...doubts],
  };
}

function guessedDice({ name, remark, fields }: Entry, hitPoints: number | undefined, dieSize: number) {
  // A monster saves as a fighter of some level without being one.
  const values = fields.filter(({ field }) => field !== "save" && field !== "treasure").map(({ value }) => value);
  return fromLevel([name, remark, ...values].join("; ")) ?? (hitPoints ? fromHitPoints(hitPoints, dieSize) : null);
}

/** Bare words after a number, which is what a neighboring column of a PDF leaves behind. */
const isStray = (rest: string) =>
  /^ (?!or |to |in |with|if |when|vs|plus|hit |hp|each|per |as |see )[a-z]{2}/i.test(rest);
