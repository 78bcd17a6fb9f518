/** `instanceof` fails for an element in a window that Foundry has detached, which has classes of its own. */

export const isElement = (target: unknown): target is HTMLElement =>
  typeof target === "object" && target !== null && "localName" in target;

export function isTag<Tag extends keyof HTMLElementTagNameMap>(
  target: unknown,
  ...tags: Tag[]
): target is HTMLElementTagNameMap[Tag] {
  return isElement(target) && tags.some((tag) => tag === target.localName);
}

export type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export const isField = (target: unknown): target is Field => isTag(target, "input", "select", "textarea");

/** Leaves out the inputs that are picked and not typed in. */
export const isTextBox = (target: unknown): target is HTMLInputElement | HTMLTextAreaElement =>
  isTag(target, "input", "textarea") && !["checkbox", "radio", "file", "range", "color"].includes(target.type);
