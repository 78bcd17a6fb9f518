import { nextDice, resolve } from "../attack/resolve.ts";
import type { Blow, Pool, Rolled } from "../methods/method.ts";
import { clamp, range } from "../util/numbers.ts";
import { Refusal } from "../util/phrase.ts";
import { marksPerUnit } from "../ruleset/tracks.ts";
import { type Fraction, fraction, gcd } from "./fraction.ts";

/** The exact odds of one blow, found by running its method on every throw that can differ. */

const MAX_THROWS = 500_000;

interface Way {
  faces: number[];
  weight: bigint;
}

function everyThrow({ count, sides }: Pool): Way[] {
  if (sides ** count > MAX_THROWS) throw new Refusal("SHIELDS.Refusal.TooManyThrows", { limit: MAX_THROWS });
  let throws: number[][] = [[]];
  for (let die = 0; die < count; die++)
    throws = throws.flatMap((faces) => range(1, sides).map((face) => [...faces, face]));
  return throws.map((faces) => ({ faces, weight: 1n }));
}

/** The number of ways to throw each total, from the least up. */
export function waysByTotal({ count, sides }: Pick<Pool, "count" | "sides">): bigint[] {
  let ways = [1n];
  for (let die = 0; die < count; die++) {
    const before = ways;
    let window = 0n;
    ways = range(0, before.length + sides - 2).map((at) => (window += (before[at] ?? 0n) - (before[at - sides] ?? 0n)));
  }
  return ways;
}

/** One throw stands for all those that the pool says are alike. */
function distinctThrows(pool: Pool): Way[] {
  if (!pool.merge) return everyThrow(pool);
  const { count, sides } = pool;
  const alike = new Map<unknown, Way>();
  for (const [excess, weight] of waysByTotal(pool).entries()) {
    const kind = pool.merge(count + excess);
    const known = alike.get(kind);
    if (known) known.weight += weight;
    else
      alike.set(kind, {
        weight,
        faces: range(0, count - 1).map((die) => 1 + clamp(excess - die * (sides - 1), 0, sides - 1)),
      });
  }
  return [...alike.values()];
}

/** Each distinct result of a blow has `weight` chances in `total`. Costs are in marks. */
export interface Distribution {
  results: { hit: boolean; cost: number; weight: bigint }[];
  total: bigint;
}

/** With the best assignment of dice. */
export function distributionOf(blow: Blow): Distribution {
  const results = new Map<number, Distribution["results"][number]>();
  let total = 1n;
  let budget = MAX_THROWS;

  function visit(rolled: Rolled, weight: bigint, outOf: bigint): void {
    if (budget-- === 0) throw new Refusal("SHIELDS.Refusal.TooManyThrows", { limit: MAX_THROWS });
    const pool = nextDice(blow, rolled);
    if (pool) {
      const throws = outOf * BigInt(pool.sides) ** BigInt(pool.count);
      for (const way of distinctThrows(pool)) visit({ ...rolled, [pool.role]: way.faces }, weight * way.weight, throws);
      return;
    }
    if (total % outOf !== 0n) {
      const factor = outOf / gcd(total, outOf);
      total *= factor;
      for (const result of results.values()) result.weight *= factor;
    }
    const { hit, cost } = resolve(blow, rolled);
    const kind = cost * 2 + Number(hit);
    results.set(kind, { hit, cost, weight: (results.get(kind)?.weight ?? 0n) + weight * (total / outOf) });
  }

  visit({}, 1n, 1n);
  return { results: [...results].sort(([a], [b]) => a - b).map(([, result]) => result), total };
}

/** Damage is in the track's own unit. A hit for 0 is a hit; a near miss is not, but adds to the damage per attack. */
export interface AttackOdds {
  hit: Fraction;
  damagePerAttack: Fraction;
  damagePerHit: Fraction;
}

export function oddsOf(blow: Blow, { results, total } = distributionOf(blow)): AttackOdds {
  const unit = BigInt(marksPerUnit(blow.ruleset.track));
  const hits = results.filter(({ hit }) => hit);
  const hitWeight = hits.reduce((all, { weight }) => all + weight, 0n);
  const damage = (some: typeof results) => some.reduce((all, { cost, weight }) => all + BigInt(cost) * weight, 0n);
  return {
    hit: fraction(hitWeight, total),
    damagePerAttack: fraction(damage(results), total * unit),
    damagePerHit: fraction(damage(hits), hitWeight * unit),
  };
}
