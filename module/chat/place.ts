import { isElement, isTag } from "../foundry/dom.ts";

/** A card is redrawn whenever anyone acts on it, which must not lose this user's place in it. */

interface Place {
  /** The rows whose folds are open. */
  open: Set<string>;
  typed: Map<string, string>;
  /** The row in which the user was last at work by keyboard, and the selector of its control that keeps the focus. */
  focus: { row: string; control?: string } | null;
}

const places = new WeakMap<ChatMessage.Implementation, Place>();

export function placeIn(message: ChatMessage.Implementation): Place {
  const place = places.get(message) ?? { open: new Set(), typed: new Map(), focus: null };
  places.set(message, place);
  return place;
}

const rowOf = (element: Element) => element.closest<HTMLElement>("[data-row]")?.dataset.row ?? "";

export function noteUse(message: ChatMessage.Implementation, control: HTMLElement): void {
  const place = placeIn(message);
  place.typed.delete(rowOf(control));
  place.focus = control.matches(":focus-visible") ? { row: rowOf(control) } : null;
}

function restore({ typed, focus }: Place, card: HTMLElement): void {
  for (const box of card.querySelectorAll("input")) box.value = typed.get(rowOf(box)) ?? "";
  if (!focus) return;
  const rows = [...card.querySelectorAll<HTMLElement>("[data-row]")];
  const row = rows.find((each) => rowOf(each) === focus.row) ?? rows[0];
  // After a button, the row takes the focus, so that a second Enter cannot press the Undo that has taken Apply's place.
  const goal = (focus.control && row?.querySelector<HTMLElement>(focus.control)) || row;
  requestAnimationFrame(() => {
    const { activeElement, body } = card.ownerDocument;
    if (activeElement === body) goal?.focus({ preventScroll: true });
  });
}

/** Works a freshly drawn card's folds, and puts the user back where they were in it. */
export function keepPlace(message: ChatMessage.Implementation, card: HTMLElement, redraw: () => void): void {
  const place = placeIn(message);
  restore(place, card);
  card.addEventListener("input", ({ target }) => {
    if (!isTag(target, "input")) return;
    place.typed.set(rowOf(target), target.value);
    place.focus = { row: rowOf(target), control: "input" };
  });
  // A user who has moved on must not be pulled back. A redraw takes the focus too, but takes this card with it.
  card.addEventListener("focusout", () => {
    setTimeout(() => {
      if (card.isConnected && !card.contains(card.ownerDocument.activeElement)) place.focus = null;
    });
  });
  card.addEventListener("click", ({ target }) => {
    const fold = isElement(target) && target.closest("[data-fold]");
    if (!fold) return;
    const row = rowOf(fold);
    if (!place.open.delete(row)) place.open.add(row);
    place.focus = fold.matches(":focus-visible") ? { row, control: "[data-fold]" } : null;
    redraw();
  });
}
