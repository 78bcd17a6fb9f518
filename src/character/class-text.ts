import { MAX_LEVEL, MAX_XP } from "../figure/classes.ts";
import { formatHitDice, readHitDice } from "../figure/hit-dice.ts";
import { signed } from "../util/numbers.ts";
import { Refusal } from "../util/phrase.ts";
import { type SaveBand, SAVES } from "../figure/saves.ts";
import { each } from "../util/schemas.ts";
import { plainNotation } from "../util/typed-text.ts";

/** A class's tables as a GM types them, and as its sheet writes them back. */

export const MAX_TEXT = 10_000;

const piecesOf = (text: string, separator: RegExp) =>
  text
    .split(separator)
    .map((piece) => piece.trim())
    .filter(Boolean);

/** The same text, with every kind of dash and space made the plain kind. */
const plain = (text: string) =>
  text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{Pd}−]/gu, "-");

const GROUPED = /^[1-9]\d{0,2}([,. '’])\d{3}(\1\d{3})*$/;

/** `2500`, `2,500`, `2 500` or `2.5k`; anything else is NaN. */
function amountIn(text: string): number {
  if (/^(0|[1-9]\d*)$/.test(text) || GROUPED.test(text)) return Number(text.replace(/\D/g, ""));
  return /^\d+(\.\d{1,3})?k$/i.test(text) ? Math.round(Number.parseFloat(text) * 1000) : Number.NaN;
}

/** Splits at spaces and bare commas, but only where they cannot be thousands separators. */
function amountsIn(text: string, separators = [/ /, /,/]): number[] {
  const [separator, ...finer] = separators;
  const amount = amountIn(text);
  if (amount <= MAX_XP || !separator) return [amount];
  return piecesOf(text, separator).flatMap((piece) => amountsIn(piece, finer));
}

const rises = (amounts: number[]) => amounts.every((amount, at) => amount > (amounts[at - 1] ?? 0));

function readXp(text: string): number[] {
  const pieces = piecesOf(plain(text), /,(?!\d)|[;/\n\t]/);
  const [only = ""] = pieces;
  const parted = only.split(/[, ]/).map(amountIn);
  if (pieces.length === 1 && parted.length > 1 && amountIn(only) <= MAX_XP && rises(parted))
    throw new Refusal("SHIELDS.Class.Refusal.Ambiguous", { text: only });
  const amounts = pieces.flatMap((piece) => {
    const found = amountsIn(piece);
    if (found.every((amount) => amount <= MAX_XP)) return found;
    throw new Refusal("SHIELDS.Class.Refusal.Xp", { text: piece, limit: MAX_XP });
  });
  // Printed tables start with 0 for level 1.
  const xp = amounts[0] === 0 ? amounts.slice(1) : amounts;
  const fall = xp.findIndex((amount, at) => amount <= (xp[at - 1] ?? 0));
  if (fall >= 0) throw new Refusal("SHIELDS.Class.Refusal.Falling", { level: fall + 2, xp: xp[fall] ?? 0 });
  return xp;
}

const readHitDiceList = (text: string) =>
  piecesOf(plainNotation(text), /[,; ]/).map((piece) => formatHitDice(readHitDice(piece)));

function readMatrix(text: string): number[] {
  return piecesOf(plain(text).replace(/([+-]) +/g, "$1"), /[,;/\s]/).map((piece) => {
    if (!/^[+-]?\d{1,3}$/.test(piece)) throw new Refusal("SHIELDS.Class.Refusal.Matrix", { text: piece });
    // "-0" is plain 0.
    return Number(piece) || 0;
  });
}

function readSpells(text: string): string[] {
  const typed = plain(text).trim();
  return piecesOf(typed, /[,;\n]/.test(typed) ? /[,;\n]/ : /\s/).map((piece) => {
    const digits = piece
      .replace(/[\s/]/g, "")
      .replace(/-+$/, "")
      .replace(/(?<=\d)-(?=\d)/g, "");
    if (!/^\d{0,9}$/.test(digits)) throw new Refusal("SHIELDS.Class.Refusal.Spells", { text: piece });
    return digits.replace(/0+$/, "");
  });
}

function readBand(row: string): SaveBand {
  const [, from, rest = ""] = /^(\d+)(?: ?- ?\d+|\+)?[\s:,|]+([\d\s,/|]+)$/.exec(row) ?? [];
  const level = Number(from);
  const needed = piecesOf(rest, /\D/).map(Number);
  if (!(level >= 1 && level <= MAX_LEVEL) || needed.length !== SAVES.length || needed.some((n) => n < 1 || n > 21))
    throw new Refusal("SHIELDS.Class.Refusal.Saves", { text: row });
  return { level, ...each(SAVES, (save) => needed[SAVES.indexOf(save)] ?? 0) };
}

function readSaves(text: string): SaveBand[] {
  const bands = piecesOf(plain(text), /[;\n]/).map(readBand);
  const repeat = bands.find((band, at) => bands.findIndex(({ level }) => level === band.level) < at);
  if (repeat) throw new Refusal("SHIELDS.Class.Refusal.Repeated", { level: repeat.level });
  return bands.toSorted((a, b) => a.level - b.level);
}

/** Commas separate names, unless lines or semicolons do: then a name may hold a comma. */
const readKit = (text: string) => piecesOf(text, /[;\n]/.test(text.trim()) ? /,?\s*\n|;/ : /,/);

const READERS = {
  xp: readXp,
  hitDice: readHitDiceList,
  matrix: readMatrix,
  spells: readSpells,
  saves: readSaves,
  kit: readKit,
};

export const CLASS_LISTS = ["xp", "hitDice", "matrix", "spells", "saves", "kit"] as const;
export type ClassList = (typeof CLASS_LISTS)[number];
type Lists = { [List in ClassList]: Readonly<ReturnType<(typeof READERS)[List]>> };

export function readList(list: ClassList, text: string): Lists[ClassList] {
  const entries = text.length <= MAX_TEXT ? READERS[list](text) : null;
  if (!entries || entries.length > MAX_LEVEL)
    throw new Refusal("SHIELDS.Class.Refusal.TooLong", { entries: MAX_LEVEL, characters: MAX_TEXT });
  return entries;
}

export function writeLists({ xp, hitDice, matrix, spells, saves, kit }: Lists): Record<ClassList, string> {
  return {
    xp: xp.join(", "),
    hitDice: hitDice.join(", "),
    matrix: matrix.map(signed).join(", "),
    spells: spells.map((digits) => digits || "-").join(", "),
    saves: saves.map((band) => `${band.level}: ${SAVES.map((save) => band[save]).join(" / ")}`).join("\n"),
    kit: kit.some((name) => name.includes(",")) ? `${kit.join("; ")};` : kit.join(", "),
  };
}
