import morphdom from "morphdom";
import { h, passListeners, type Child } from "../host/dom.ts";

const isBeingTyped = (element: HTMLElement) =>
  element instanceof HTMLInputElement && element.matches(":focus") && element.value !== element.defaultValue;

/** For `patch`: draws an element only if what it shows differs from what `shown`, its older self, was drawn from. */
export function unlessUnchanged(shown: HTMLElement | null, shows: object, draw: () => HTMLElement): Node {
  const look = JSON.stringify(shows);
  if (shown?.dataset.look === look) return shown.cloneNode();
  const fresh = draw();
  fresh.dataset.look = look;
  return fresh;
}

/** Typing has made an element differ from what it was drawn from. */
export const markStale = (box: Element) => box.closest("[data-look]")?.removeAttribute("data-look");

/**
 * Draws the table's own controls again in place, so that a slow click or half-typed text outlives another user's write.
 * A listener must therefore find its element by the event, since the one that it was made with may be thrown away.
 */
export function patch(holder: HTMLElement, children: Child[]): void {
  morphdom(holder, h("div", {}, ...children), {
    childrenOnly: true,
    getNodeKey: (node) => (node instanceof HTMLElement && node.dataset.tokenId) || undefined,
    onBeforeElUpdated(kept, fresh) {
      if (fresh.dataset.look && fresh.dataset.look === kept.dataset.look) return false;
      passListeners(fresh, kept);
      if (!isBeingTyped(kept)) return true;
      markStale(kept);
      return false;
    },
  });
}

/** Foundry's own panels are made anew, which a system that adds to them must expect. */
export function replace(holder: HTMLElement, children: Child[]): void {
  const focused = holder.querySelector(":focus")?.ariaLabel;
  holder.replaceChildren(...h("div", {}, ...children).childNodes);
  if (focused) holder.querySelector<HTMLElement>(`[aria-label="${CSS.escape(focused)}"]`)?.focus();
}

/** Takes what was typed in a box, and leaves the box free for the next redraw to fill. */
export function takeTyped({ target }: Event): string {
  const box = target as HTMLInputElement;
  box.defaultValue = box.value;
  return box.value.trim();
}
