/** An exact ratio of whole numbers, in lowest terms. */
export interface Fraction {
  top: bigint;
  bottom: bigint;
}

export function gcd(a: bigint, b: bigint): bigint {
  while (b !== 0n) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

/** Nothing out of nothing, such as the damage per hit of what never hits, is 0. */
export function fraction(top: bigint, bottom: bigint): Fraction {
  if (bottom === 0n) return { top: 0n, bottom: 1n };
  const common = gcd(top, bottom);
  return { top: top / common, bottom: bottom / common };
}

export const formatFraction = ({ top, bottom }: Fraction): string => (bottom === 1n ? `${top}` : `${top}/${bottom}`);

/** Many exploding dice have more throws than a double can count, so both numbers are first cut down alike. */
export function toNumber({ top, bottom }: Fraction): number {
  if (Number(bottom) < 1e290) return Number(top) / Number(bottom);
  const excess = BigInt(bottom.toString(2).length - 960);
  return Number(top >> excess) / Number(bottom >> excess);
}
