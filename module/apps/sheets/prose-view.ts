import { t } from "../../foundry/notify.ts";

/** What `parts/prose.hbs` needs to show rich text and edit it. */
export async function proseView(
  document: Actor.Implementation | Item.Implementation,
  path: "notes" | "description",
  editable: boolean,
) {
  const stored = foundry.utils.getProperty(document.system, path);
  const value = typeof stored === "string" ? stored : "";
  const options = { secrets: document.isOwner, relativeTo: document, rollData: document.getRollData() };
  const enriched = await foundry.applications.ux.TextEditor.implementation.enrichHTML(value, options);
  return { name: `system.${path}`, label: t(`SHIELDS.Field.${path}`), value, enriched, editable, uuid: document.uuid };
}

/** Closing a sheet must not lose what stands unsaved in a box or in its editor. */
export async function saveBeforeClosing(sheet: {
  element: HTMLElement;
  isEditable: boolean;
  document: { uuid: string; update(changes: object): Promise<unknown> };
}): Promise<void> {
  // A sheet also closes when its document is deleted.
  if (!sheet.isEditable || !(await fromUuid(sheet.document.uuid).catch(() => null))) return;
  sheet.element.querySelector<HTMLElement>(":is(input, textarea):focus")?.blur();
  const editor = sheet.element.querySelector("prose-mirror.active");
  const name = editor?.getAttribute("name");
  if (editor && name && "value" in editor) await sheet.document.update({ [name]: editor.value });
}
