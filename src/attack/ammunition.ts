import { sum } from "../util/numbers.ts";

/** A pile of gear that a weapon may shoot. */
export interface Pile {
  id: string;
  ammunition: string;
  quantity: number;
}

export type Draw = { drawn: Pile[] } | { short: { kind: string; needed: number; left: number } };

const keyOf = (kind: string) => kind.trim().toLowerCase();

/**
 * Takes a shot for each blow from the piles of its kind, first to last. A blow that names no kind needs none. Gives the
 * piles that are drawn on as they would be left, or else the first kind that there is too little of.
 */
export function drawShots(piles: readonly Pile[], kinds: readonly string[]): Draw {
  const drawn: Pile[] = [];
  for (const key of new Set(kinds.map(keyOf).filter(Boolean))) {
    const shots = kinds.filter((kind) => keyOf(kind) === key);
    const stock = piles.filter(({ ammunition, quantity }) => keyOf(ammunition) === key && quantity > 0);
    const left = sum(stock.map(({ quantity }) => quantity));
    if (left < shots.length) return { short: { kind: shots[0] ?? key, needed: shots.length, left } };
    let owed = shots.length;
    for (const pile of stock) {
      if (owed > 0) drawn.push({ ...pile, quantity: Math.max(0, pile.quantity - owed) });
      owed -= pile.quantity;
    }
  }
  return { drawn };
}
