import type { Distribution } from "./attack.ts";
import { toNumber } from "./fraction.ts";

/** The chance that a blow takes `cost` marks. */
export interface Cost {
  cost: number;
  chance: number;
}

/** From the least cost up. A miss and a hit for 0 are one here. */
export function costsOf({ results, total }: Distribution): Cost[] {
  const weights = new Map<number, bigint>();
  for (const { cost, weight } of results) weights.set(cost, (weights.get(cost) ?? 0n) + weight);
  return [...weights].map(([cost, weight]) => ({ cost, chance: toNumber({ top: weight, bottom: total }) }));
}
