import { CONDITIONS } from "../figure/conditions.ts";
import { type PowerData, readPower, TIME_UNITS } from "../figure/power.ts";
import { type Save, SAVES } from "../figure/saves.ts";
import { Refusal } from "../util/phrase.ts";

/** Reads what a GM writes in a journal between `[[/` and `]]`. */

const EXAMPLES = {
  save: "[[/save breath -2]]",
  damage: "[[/damage 3d6 fire save=breath]]",
  heal: "[[/heal 1d6+1]]",
  condition: "[[/condition paralyzed 2d4 turns save=stone]]",
};
export type InlineCommand = keyof typeof EXAMPLES;

const OTHER_NAMES = new Map(
  Object.entries({
    poison: "death",
    wand: "wands",
    paralysis: "stone",
    petrification: "stone",
    spell: "spells",
    magic: "spells",
  }),
);

/** The books' two-word names for saves, each of which holds the one word that we go by. */
const LONG_NAMES = /\b(?:(death) ray|(?:dragon|magic|turn to) (breath|wands?|stone))\b/g;

/** `2D6 + 1, Fire` gives `2d6+1` and `fire`. A sign sticks to the word before it. */
const wordsIn = (text: string): string[] =>
  text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(LONG_NAMES, "$1$2")
    .replace(/ ?([-+=]) ?/g, "$1")
    .split(/[ ,]/)
    .filter(Boolean);

const refusal = (command: InlineCommand, text?: string) =>
  new Refusal(text ? "SHIELDS.Inline.Unknown" : "SHIELDS.Inline.Missing", {
    command,
    text: text ?? "",
    example: EXAMPLES[command],
  });

function saveIn(command: InlineCommand, word = ""): { save: Save; saveModifier: number } {
  const [, name = "", modifier = 0] = /^([a-z]+)([+-]\d{1,2})?$/.exec(word) ?? [];
  const save = SAVES.find((each) => each === (OTHER_NAMES.get(name) ?? name));
  if (!save) throw refusal(command, word);
  return { save, saveModifier: Number(modifier) };
}

export function readInlineSave(text: string): { save: Save; saveModifier: number } {
  const [word, extra] = wordsIn(text).filter((each) => !/^(vs\.?|against)$/.test(each));
  if (extra) throw refusal("save", extra);
  return saveIn("save", word);
}

function conditionIn(words: string[], hasSave: boolean): PowerData {
  const [name, duration, unitName = "rounds", extra] = words.filter((word) => !(hasSave && word === "negates"));
  const condition = CONDITIONS.find((each) => each === name);
  const unit = TIME_UNITS.find((each) => each === unitName || each === `${unitName}s`);
  if (!condition || !unit || extra) throw refusal("condition", condition ? (unit ? extra : unitName) : name);
  return { condition, ...(duration && { duration, unit }) };
}

function damageIn([formula, ...words]: string[], hasSave: boolean): PowerData {
  const kinds = words.filter((word) => !["half", "halves", "negates", "damage"].includes(word));
  // With no save to make, "negates" would be dropped and the damage dealt at once.
  const stray = words.find((word) => /[\d=]/.test(word) || word === "save" || (word === "negates" && !hasSave));
  if (!formula || stray) throw refusal("damage", stray);
  const onSave = words.includes("negates") ? "negates" : "halves";
  return { effect: "damage", formula, ...(kinds.length > 0 && { kinds }), ...(hasSave && { onSave }) };
}

function healingIn([formula, extra]: string[]): PowerData {
  if (!formula || extra) throw refusal("heal", extra);
  return { effect: "healing", formula };
}

/** Gives only the parts that were written. Throws a refusal that names the cause. */
export function readInlinePower(command: Exclude<InlineCommand, "save">, text: string): PowerData {
  const words = wordsIn(text);
  const at = words.findIndex((word) => word.startsWith("save="));
  const save = at < 0 ? null : saveIn(command, words.splice(at, 1)[0]?.slice("save=".length));
  const read = { damage: damageIn, heal: healingIn, condition: conditionIn }[command];
  const power = { ...read(words, save !== null), ...save };
  readPower(power);
  return power;
}
