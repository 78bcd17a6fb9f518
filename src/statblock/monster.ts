import type { Phrase } from "../util/phrase.ts";
import { descendingAc, hasAnotherArmorClass, readArmorClass } from "./armor-class.ts";
import { readAttacks, readUnlabeledAttacks } from "./attacks.ts";
import type { Entry, Field } from "./entries.ts";
import { familyOf, hitDieOf } from "./family.ts";
import { armorGuess, hitDieGuess } from "./guesses.ts";
import type { FieldName } from "./labels.ts";
import { nameAndNumber } from "./name-and-number.ts";
import { notesOf } from "./notes.ts";
import { readInches, readMorale, readXp } from "./numbers.ts";
import { fromHitPoints, fromLevel, hitPointsAfterDice, readHitDice, readHitPoints } from "./read-hit-dice.ts";
import type { StatBlock } from "./stat-block.ts";

const DICE_DOUBTS = {
  Range: "SHIELDS.StatBlock.HitDiceRange",
  FromLevel: "SHIELDS.StatBlock.HitDiceFromLevel",
  FromHitPoints: "SHIELDS.StatBlock.HitDiceFromHitPoints",
};

export function monsterOf(entry: Entry): StatBlock {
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

  const isHeld = (field: Field) => field === first(field.field) && (field !== armorField || armor !== null);
  return {
    name,
    ac: armor && descendingAc(armor.printed, armor.scale),
    printedAc: armor?.printed ?? null,
    hitDice: dice?.hitDice ?? null,
    hitDieSize,
    hitPoints,
    count,
    attacks: unlabeled.length > 0 ? unlabeled : readAttacks(value("attacks"), value("damage")),
    morale,
    move: { inches: readInches(value("move"), family), printed: value("move") },
    numberAppearing: value("numberAppearing") || (count === null ? number : ""),
    alignment: value("alignment"),
    treasure: value("treasure"),
    xp: readXp(value("xp") || (value("levelAndXp").split("/")[1] ?? "")),
    save: value("save"),
    notes: notesOf(entry, isHeld),
    guesses: [
      ...(armor && !armor.certain && !first("ascendingAc") ? [armorGuess(armor.printed, armor.scale)] : []),
      ...(dice && !printedDice?.dieSize ? [hitDieGuess(hitDieSize)] : []),
    ],
    warnings,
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
