/** A pile of gear that a weapon may shoot. */
export interface Pile {
  id: string;
  ammunition: string;
  quantity: number;
}

const kindOf = (text: string) => text.trim().toLowerCase();

/**
 * Takes shots from the piles of one kind, first to last. Gives each pile that is drawn on as it would be left, and how
 * many shots could not be found. A weapon that names no kind needs none.
 */
export function drawShots(piles: readonly Pile[], kind: string, shots: number): { drawn: Pile[]; short: number } {
  const drawn: Pile[] = [];
  let short = kindOf(kind) ? shots : 0;
  for (const pile of piles.filter(({ ammunition }) => kindOf(ammunition) === kindOf(kind))) {
    const spent = Math.min(short, pile.quantity);
    short -= spent;
    if (spent > 0) drawn.push({ ...pile, quantity: pile.quantity - spent });
  }
  return { drawn, short };
}
