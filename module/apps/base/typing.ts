import { Refusal } from "../../../src/util/phrase.ts";
import { isElement, isTag } from "../../foundry/dom.ts";
import { orRefusal, warn } from "../../foundry/notify.ts";
import { tidyField } from "./tidy.ts";

/** A sheet is redrawn whenever anyone changes its document, which must not disturb someone who is typing in it. */

const isTypedIn = (element: unknown): element is HTMLInputElement | HTMLTextAreaElement =>
  isTag(element, "input", "textarea") && element.type !== "checkbox";

/** Text that has been sent is no longer the user's to keep: the redraw shows what became of it. */
const sent = new WeakMap<Element, string>();

function carryOver(
  from: HTMLInputElement | HTMLTextAreaElement,
  to: HTMLInputElement | HTMLTextAreaElement,
): () => void {
  const { value, selectionStart, selectionEnd } = from;
  const unsent = value !== from.defaultValue && sent.get(from) !== value;
  return () => {
    to.focus();
    if (unsent) {
      to.value = value;
      // A browser reports no change for text that a script put back.
      to.addEventListener("blur", () => {
        if (to.isConnected && sent.get(to) !== to.value) to.dispatchEvent(new Event("change", { bubbles: true }));
      });
    }
    if (to.value === value && selectionStart !== null) to.setSelectionRange(selectionStart, selectionEnd);
  };
}

function restorer(next: HTMLElement, prior: HTMLElement): () => void {
  for (const { dataset, open } of prior.querySelectorAll<HTMLDetailsElement>("details[data-fold]")) {
    next.querySelector(`details[data-fold="${dataset.fold}"]`)?.toggleAttribute("open", open);
  }
  const focused = prior.querySelector<HTMLElement>(":focus");
  if (isTypedIn(focused)) {
    const twin = next.querySelector(`[name="${CSS.escape(focused.name)}"]`);
    if (isTypedIn(twin)) return carryOver(focused, twin);
  }
  const item = focused?.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
  const action = focused?.dataset.action;
  const twin =
    item && action ? next.querySelector<HTMLElement>(`[data-item-id="${item}"] [data-action="${action}"]`) : null;
  return () => twin?.focus();
}

const restorers = new WeakMap<HTMLElement, () => void>();

/** Notes what the user has open, focused and half typed in a part, just before its successor replaces it. */
export function noteTyping(next: HTMLElement, prior: HTMLElement): void {
  restorers.set(next, restorer(next, prior));
}

export function restoreTyping(next: HTMLElement): void {
  restorers.get(next)?.();
  restorers.delete(next);
}

/** Whether a changed field holds something that can be saved. If not, the user is told. */
export function acceptChange({ target }: Event): boolean {
  if (!isTypedIn(target)) return true;
  const refusal = orRefusal(() => tidyField(target));
  if (refusal instanceof Refusal) {
    warn(refusal.phrase);
    target.value = target.defaultValue;
  }
  sent.set(target, target.value);
  return !(refusal instanceof Refusal);
}

/** Only the field that changed is saved, so that a sheet can never write back a value that someone else has since changed. */
export function changedOnly(event: Event | null, data: Record<string, unknown>): Record<string, unknown> {
  const name = event?.type === "change" && isElement(event.target) ? event.target.getAttribute("name") : null;
  // Otherwise a new picture is being saved, which Foundry does by submitting the form.
  const kept = name ?? "img";
  return kept in data ? { [kept]: data[kept] } : {};
}
