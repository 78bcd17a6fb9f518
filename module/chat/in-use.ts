/** Foundry replaces an updated message whole. A card that someone is using is moved into the new message and patched there. */

const isInUse = (card: Element) =>
  card.contains(card.ownerDocument.activeElement) || [...card.querySelectorAll("input")].some(({ value }) => value);

/** Once `successor` has taken the place of one of these cards, puts that card back and hands it to `update`. */
export function keepCardInUse(cards: HTMLElement[], successor: HTMLElement, update: (card: HTMLElement) => void): void {
  for (const card of cards.filter(isInUse)) {
    const page = card.ownerDocument;
    const focused = card.querySelector<HTMLElement>(":focus");
    // An observer runs before the next key or paint.
    const observer = new MutationObserver(() => {
      if (card.isConnected && !successor.isConnected) return;
      observer.disconnect();
      if (card.isConnected || !successor.isConnected) return;
      successor.replaceWith(card);
      if (page.activeElement === page.body) focused?.focus({ preventScroll: true });
      update(card);
    });
    observer.observe(page.body, { childList: true, subtree: true });
  }
}
