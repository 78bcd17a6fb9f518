import { adjustment } from "../figure/abilities.ts";

const LEAST = { cha: 3, limit: 1, loyalty: -2 };

/** From this Cha up. */
const BANDS = [
  { cha: 4, limit: 2, loyalty: -1 },
  { cha: 6, limit: 3, loyalty: 0 },
  { cha: 9, limit: 4, loyalty: 0 },
  { cha: 13, limit: 6, loyalty: 1 },
  { cha: 16, limit: 8, loyalty: 2 },
  { cha: 18, limit: 10, loyalty: 4 },
];

/** How many will serve someone, how faithfully, and how strangers take to them. */
export function charismaEffects(cha: number) {
  const { limit, loyalty } = BANDS.findLast((band) => band.cha <= cha) ?? LEAST;
  return { limit, loyalty, reaction: adjustment(cha, 6, 15) };
}
