import type { Job } from "../util/job.ts";

/** The number of ways to throw each total, from the least up. */
export function* waysByTotal({ count, sides }: { count: number; sides: number }): Job<bigint[]> {
  let ways = [1n];
  for (let die = 0; die < count; die++) {
    const next: bigint[] = [];
    let window = 0n;
    for (let at = 0; at < ways.length + sides - 1; at++) {
      if (at < ways.length) window += ways[at] ?? 0n;
      if (at >= sides) window -= ways[at - sides] ?? 0n;
      next.push(window);
    }
    ways = next;
    if (ways.length > 100) yield;
  }
  return ways;
}
