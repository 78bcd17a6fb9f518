import { Refusal } from "../../../src/util/phrase.ts";
import { readNumber } from "../../../src/util/typed-number.ts";
import { isTag } from "../../foundry/dom.ts";

/** A box for a number is a text input with `data-dtype="Number"`, and `min`, `max` and `step` as a number input has them. */

const labelOf = (field: HTMLInputElement | HTMLTextAreaElement) =>
  field.ariaLabel ?? field.labels?.[0]?.textContent.trim() ?? "";

export function numberIn(box: HTMLInputElement): number {
  const before = Number(box.defaultValue || box.placeholder || NaN);
  return readNumber(box.value, {
    label: labelOf(box),
    min: Number(box.min || -Infinity),
    max: Number(box.max || Infinity),
    unit: box.dataset.unit,
    whole: box.step !== "any",
    before: Number.isFinite(before) ? before : null,
  });
}

/** Rewrites a number as Foundry reads one. Throws a refusal for what is no number, or a blank that may not be. */
export function tidyField(field: HTMLInputElement | HTMLTextAreaElement): void {
  const isNumber = isTag(field, "input") && field.dataset.dtype === "Number";
  if (field.value.trim() !== "") {
    if (isNumber) field.value = field.defaultValue = String(numberIn(field));
  } else if (!field.required) field.value = "";
  else throw new Refusal("SHIELDS.Refusal.Blank", { label: labelOf(field) });
}
