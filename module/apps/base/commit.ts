import { type Field, isElement, isTag, isTextBox } from "../../foundry/dom.ts";
import { markRefused, whileSaving } from "../../foundry/edits.ts";
import { attempt } from "../../foundry/notify.ts";
import { tidyField } from "./tidy.ts";
import { readTags } from "../../../src/figure/tags.ts";

interface Redrawn {
  render(): Promise<unknown>;
}

interface DocumentSheet extends Redrawn {
  rendered: boolean;
  isEditable: boolean;
}

const typedSaves = new Set<Promise<unknown>>();

/** Saves a finished edit, once. If it is refused the user is told why, and the field shows what is stored. */
export async function commitField(app: Redrawn, field: Field, save: () => unknown): Promise<void> {
  const saved = whileSaving(field, async () => {
    const isAccepted = await attempt(async () => {
      if (isTextBox(field)) tidyField(field);
      await save();
      return true;
    });
    if (isTag(field, "textarea")) markRefused(field, !isAccepted);
    if (!isAccepted) await app.render();
  });
  if (isTextBox(field)) typedSaves.add(saved);
  await saved.finally(() => typedSaves.delete(saved));
}

/** A document may take a value otherwise than it was typed, or not at all, and then Foundry redraws nothing. */
export function commitToDocument(sheet: DocumentSheet, field: Field, save: () => unknown): void {
  // A box that is taken away, with its document or with the right to edit it, reports a change too.
  if (!sheet.rendered || !sheet.isEditable) return;
  void commitField(sheet, field, async () => {
    await save();
    await sheet.render();
  });
}

/** Runs a button's action, and tells the user of any refusal. It sees whatever was typed just before the click. */
export async function runAction(action: () => unknown): Promise<void> {
  if (typedSaves.size > 0) await Promise.allSettled(typedSaves);
  await attempt(action);
}

/** Only the field that changed is saved, so that a sheet can never write back a value that someone else has since changed. */
export function changedOnly(event: Event | null, data: Record<string, unknown>): Record<string, unknown> {
  const name = event?.type === "change" && isElement(event.target) ? event.target.getAttribute("name") : null;
  // Otherwise a new picture is being saved, which Foundry does by submitting the form.
  const kept = name ?? "img";
  return kept in data ? { [kept]: data[kept] } : {};
}

/** Stores a box of words with commas between them as a list. Null for any other field. */
export function saveTags(document: { update(changes: object): Promise<unknown> }, { name, value }: Field) {
  if (!Array.isArray(foundry.utils.getProperty(document, name))) return null;
  return document.update(foundry.utils.expandObject({ [name]: readTags(value) }));
}
