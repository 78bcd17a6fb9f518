import { sum } from "../util/numbers.ts";

export const COINS_PER_POUND = 20;

/** The move, in inches, of whoever carries no more than so many pounds. */
export const PACES = [
  { pounds: 75, move: 12 },
  { pounds: 100, move: 9 },
  { pounds: 150, move: 6 },
  { pounds: 225, move: 3 },
];

export interface Load {
  pounds: number;
  /** 0 for someone who cannot lift it all. */
  move: number;
}

export function loadOf(carried: readonly { quantity: number; weight: number }[], coins: number): Load {
  const exact = sum(carried.map(({ quantity, weight }) => quantity * weight)) + coins / COINS_PER_POUND;
  // To a tenth, so that the weight shown is the weight that counts.
  const pounds = Math.round(exact * 10) / 10;
  return { pounds, move: PACES.find((pace) => pounds <= pace.pounds)?.move ?? 0 };
}
