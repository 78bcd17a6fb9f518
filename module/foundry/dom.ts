/** `instanceof` fails for an element in a window that Foundry has detached, which has classes of its own. */

export const isElement = (target: unknown): target is HTMLElement =>
  typeof target === "object" && target !== null && "localName" in target;

export function isTag<Tag extends keyof HTMLElementTagNameMap>(
  target: unknown,
  ...tags: Tag[]
): target is HTMLElementTagNameMap[Tag] {
  return isElement(target) && tags.some((tag) => tag === target.localName);
}
