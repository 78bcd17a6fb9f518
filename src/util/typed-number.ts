import { Refusal } from "./phrase.ts";
import { plainNotation } from "./typed-text.ts";

/** What a box for a number accepts. */
export interface NumberBox {
  label: string;
  min: number;
  max: number;
  whole: boolean;
  /** What it held before, or what its blank stood for. Null if that is no number. */
  before: number | null;
  /** What may be typed after the number, such as `%`. */
  unit?: string | undefined;
}

const THOUSANDS = /^[1-9]\d{0,2}(?:[, ']\d{3})+(?:\.\d+)?$/;
const DECIMAL = /^(?:\d+|\d*[.,]\d+)$/;
const FRACTION = /^(?:(\d+) )?(\d+)\/([1-9]\d*)$/;

function valueOf(digits: string, whole: boolean): number {
  if (THOUSANDS.test(digits)) return Number(digits.replace(/[, ']/g, ""));
  // As a whole number, 1.500 is fifteen hundred to some and a slip to others.
  if (DECIMAL.test(digits)) return whole && /[.,]\d{3}$/.test(digits) ? NaN : Number(digits.replace(",", "."));
  const [, units = 0, top, bottom] = FRACTION.exec(digits) ?? [];
  return Number(units) + Number(top) / Number(bottom);
}

/**
 * A number as people type it: `1,500`, `0,5`, `1/2`, `–2`. Where it cannot be negative, as with experience or coin, a sign
 * makes it a change. A browser's own number box would drop the odd characters and keep the digits.
 */
export function readNumber(text: string, { label, min, max, whole, before, unit }: NumberBox): number {
  const plain = plainNotation(text);
  const number = unit && plain.endsWith(unit.toLowerCase()) ? plain.slice(0, -unit.length).trimEnd() : plain;
  const [, sign = "", digits = ""] = /^([+-]?)(.*)$/.exec(number) ?? [];
  const size = valueOf(digits, whole);
  if (!Number.isFinite(size) || (whole && !Number.isInteger(size))) {
    throw new Refusal(whole ? "SHIELDS.Refusal.NotWhole" : "SHIELDS.Refusal.NotANumber", { label, text });
  }
  const isChange = sign !== "" && min >= 0;
  if (isChange && before === null) throw new Refusal("SHIELDS.Refusal.NothingToAddTo", { label, text });
  const value = (isChange ? (before ?? 0) : 0) + (sign === "-" ? -size : size);
  if (value < min) throw new Refusal("SHIELDS.Refusal.TooSmall", { label, value, min });
  if (value > max) throw new Refusal("SHIELDS.Refusal.TooGreat", { label, value, max });
  return value;
}
