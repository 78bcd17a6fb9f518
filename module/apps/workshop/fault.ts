import { type Spot, spotOf } from "../../../src/house-rules/form-places.ts";
import { type MethodForm, nameOf, type Row, SECTIONS } from "../../../src/house-rules/method-form.ts";
import { rangeOfPlace, TextMistake } from "../../../src/house-rules/method-text.ts";
import { Mistake } from "../../../src/methods/language/mistake.ts";
import type { Refusal } from "../../../src/util/phrase.ts";
import { say, t } from "../../foundry/notify.ts";
import { boxesOf } from "./fields.ts";

/** A mistake, told in the words that are on the screen. */

/** Such as "Outcome 2" or "Table wounds". */
export function titleOf(row: Row, form: MethodForm): string {
  const section = SECTIONS.find((each) => form[each].includes(row));
  if (!section) return t(`SHIELDS.Workshop.Row.${row.kind}`);
  return t(`SHIELDS.Workshop.Row.${section}`, { position: form[section].indexOf(row) + 1, name: nameOf(row) }).trim();
}

const saidAt = ({ phrase }: Refusal, place: string) => say({ key: phrase.key, data: { ...phrase.data, place } });

export interface FormFault {
  spot: Spot | null;
  /** For the row itself, and for the foot of the window. */
  nearby: string;
  whole: string;
}

export function faultInForms(refusal: Refusal, form: MethodForm): FormFault {
  const spot = refusal instanceof Mistake ? spotOf(form, refusal.place) : null;
  if (!spot) return { spot, nearby: "", whole: say(refusal.phrase) };
  const title = titleOf(spot.row, form);
  const label = boxesOf(spot.row).find(({ part }) => part === spot.part)?.label;
  return {
    spot,
    nearby: saidAt(refusal, label ?? title),
    whole: saidAt(refusal, label ? `${title} › ${label}` : title),
  };
}

/** A mistake with no place may be that the text is too large or too deep to parse. */
function rangeOf(refusal: Refusal, text: string): [number, number] {
  if (refusal instanceof TextMistake) return [refusal.range[0], Math.max(refusal.range[1], refusal.range[0] + 1)];
  return refusal instanceof Mistake && refusal.place.length > 0 ? rangeOfPlace(text, refusal.place) : [0, 0];
}

export function faultInText(refusal: Refusal, text: string) {
  const [from, to] = rangeOf(refusal, text);
  const line = t("SHIELDS.Workshop.Line", { line: text.slice(0, from).split("\n").length });
  const place = refusal instanceof Mistake && to > 0 ? `${line}, ${refusal.phrase.data?.place}` : null;
  return { from, to, whole: place ? saidAt(refusal, place) : say(refusal.phrase) };
}
