import { gcd } from "./fraction.ts";

/** Exact chances that are gathered from throws of different dice. Each has its weight out of one common `total`. */
export class Mixture<Key> {
  readonly weights = new Map<Key, bigint>();
  total = 1n;

  /** What is certain. */
  static of<Key>(key: Key): Mixture<Key> {
    const mixture = new Mixture<Key>();
    mixture.add(key, 1n);
    return mixture;
  }

  /** Makes room for chances out of `outOf`, and gives the weight of one of them. It holds until the next call. */
  shareOf(outOf: bigint): bigint {
    if (this.weights.size === 0) this.total = outOf;
    else if (this.total % outOf !== 0n) {
      const factor = outOf / gcd(this.total, outOf);
      this.total *= factor;
      for (const [key, weight] of this.weights) this.weights.set(key, weight * factor);
    }
    return this.total / outOf;
  }

  add(key: Key, weight: bigint): void {
    this.weights.set(key, (this.weights.get(key) ?? 0n) + weight);
  }
}
