import type { Field } from "../base/window.ts";
import { ATTACK_PARTS } from "./attack-rows.ts";
import type { Draft } from "./draft.ts";
import { EDITABLE } from "./fields.ts";
import { ANSWERS } from "./preview.ts";

/** Takes what was entered in a field such as `ac.3`, or `attack.3.0.damage` for the fourth monster's first attack. */
export function correct(draft: Draft, field: Field): void {
  const [name, , nth, part] = field.name.split(".");
  const { value } = field;
  const checked = field.matches(":checked");
  const typed = EDITABLE.find((each) => each === name);
  const typedPart = ATTACK_PARTS.find((each) => each === part);
  const answer = [...ANSWERS.Armor, ...ANSWERS.HitDie].find((each) => each === value);
  if (typed) draft.corrections.typed[typed] = value;
  else if (name === "attack")
    draft.changeAttack(Number(nth), typedPart ? { [typedPart]: value } : { equipped: checked });
  else if (name === "wanted") draft.corrections.wanted = checked;
  else if (name === "size") draft.pickSize(Number(value));
  else if (name === "class") draft.corrections.classUuid = value;
  else if (answer) draft.answer(answer);
}
