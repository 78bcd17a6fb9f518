import { type Field, isField, isTag, isTextBox } from "./dom.ts";

/** Whose a field's value is: the user's from the first keystroke until it is saved, and otherwise the template's. */

/** Boxes that are being typed in, with what they held before. */
const typing = new WeakMap<Field, string>();
/** Fields whose value is on its way to be stored, with the latest drawing of each that had to wait. */
const saving = new WeakMap<Field, { drawn?: Field }>();
const refused = new WeakSet<Field>();

/** No template knows what a field without a name holds. */
const isUsers = (field: Field) => !field.name || typing.has(field) || refused.has(field);

function showText(box: HTMLInputElement | HTMLTextAreaElement, text: string): void {
  if (box.value === text) return;
  const { selectionStart: start, selectionEnd: end, value } = box;
  box.value = text;
  if (start === null || !box.matches(":focus")) return;
  // Someone who has tabbed into a box is about to type over all of it.
  if (end === value.length) box.setSelectionRange(start === 0 ? 0 : text.length, text.length);
  else box.setSelectionRange(start, end);
}

/** Has a field show what a template has drawn for it, unless that would undo the user's work. */
export function showDrawn(field: Field, drawn: Field): void {
  const save = saving.get(field);
  if (save) save.drawn = drawn;
  else if (isTag(field, "select")) {
    if (!isUsers(field) && field.value !== drawn.value) field.value = drawn.value;
  } else if (!isTag(drawn, "select")) {
    const text = isUsers(field) ? field.value : drawn.value;
    if (field.defaultValue !== drawn.defaultValue) field.defaultValue = drawn.defaultValue;
    if (isTag(field, "input") && !isUsers(field)) field.checked = field.defaultChecked = drawn.matches(":checked");
    if (isTextBox(field)) showText(field, text);
  }
  if (refused.has(field)) field.ariaInvalid = "true";
}

/** Leaves a field as the user left it until a save has ended, however it ends. */
export async function whileSaving(field: Field, save: () => Promise<void>): Promise<void> {
  const mine: { drawn?: Field } = {};
  saving.set(field, mine);
  try {
    await save();
  } finally {
    if (saving.get(field) === mine && saving.delete(field) && mine.drawn) showDrawn(field, mine.drawn);
  }
}

/** A refused text that is too long to type again stays in its box, marked, until it is corrected. */
export function markRefused(box: HTMLTextAreaElement, isRefused: boolean): void {
  if (isRefused) refused.add(box);
  else refused.delete(box);
  box.ariaInvalid = isRefused ? "true" : null;
}

let isPatching = false;

/** A browser reports a change when it moves or removes a box that is being typed in. The user has finished nothing. */
export function withoutChanges(patch: () => void): void {
  isPatching = true;
  try {
    patch();
  } finally {
    isPatching = false;
  }
}

function onInput({ target }: Event): void {
  if (isTextBox(target) && !typing.has(target)) typing.set(target, target.defaultValue);
}

function onChange(event: Event): void {
  if (isPatching) event.stopImmediatePropagation();
  else if (isField(event.target)) typing.delete(event.target);
}

/** The browser has reported no change: the text is as it began, or the box was moved since it was typed. */
function onLeave({ target }: Event): void {
  if (isPatching || !isTextBox(target) || !typing.has(target)) return;
  const isUnchanged = typing.get(target) === target.value;
  typing.delete(target);
  if (!isUnchanged) target.dispatchEvent(new Event("change", { bubbles: true }));
  else if (!isUsers(target)) target.value = target.defaultValue;
}

export function trackEdits(root: HTMLElement): void {
  root.addEventListener("input", onInput, true);
  root.addEventListener("change", onChange, true);
  root.addEventListener("focusout", onLeave, true);
}
