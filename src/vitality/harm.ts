import { marksPerUnit } from "../ruleset/tracks.ts";
import type { Receipt } from "./receipt.ts";
import { marksLeft, type Tally } from "./tally.ts";

/** The arithmetic of losing and regaining vitality. Each function changes the tally that it is given. */

type Gauge = Pick<Receipt, "track" | "max">;

/** Takes no more than is left, fells a figure that has no more, and gives what it really took. */
export function take(tally: Tally, { track, max }: Gauge, marks: number, saveOn: string | null = null): number {
  if (tally.down?.track === track) return 0;
  const left = marksLeft({ ...tally, down: null }, track, max);
  const took = Math.min(marks, left);
  tally.taken[track] += took;
  if (took === left) tally.down ??= { track, max, saveOn };
  return took;
}

/** Gives back no more than was taken, raises a figure that fell on this track, and gives what really came back. */
export function giveBack(tally: Tally, { track }: Gauge, marks: number): number {
  const given = Math.min(marks, tally.taken[track]);
  tally.taken[track] -= given;
  if (given > 0 && tally.down?.track === track) tally.down = null;
  return given;
}

/** Heals from what the figure shows, and gives how much it regained. */
export function healFromShown(tally: Tally, gauge: Gauge, marks: number): number {
  if (marks === 0) return 0;
  const { track, max } = gauge;
  const { down, taken } = tally;
  // The dead rise from nothing on the track in use, and keep a foothold on the one where they fell.
  if (down) taken[down.track] = Math.max(0, down.max - marksPerUnit(down.track));
  taken[track] = max - marksLeft(tally, track, max);
  tally.down = null;
  return giveBack(tally, gauge, marks);
}

/** Remembers wounds that the maximum has no room for, so that mistyping it for a moment cures nobody. */
export function heal(tally: Tally, gauge: Gauge, marks: number): number {
  if (marks === 0) return 0;
  const { track, max } = gauge;
  const over = tally.overflow.find((entry) => entry.track === track);
  const wounds = tally.taken[track] + (over?.marks ?? 0);
  const healed = healFromShown(tally, gauge, marks);
  const unhealed = wounds - marks - tally.taken[track];
  tally.overflow = tally.overflow.filter((entry) => entry !== over);
  if (unhealed > 0) tally.overflow.push({ track, marks: unhealed, max });
  return healed;
}
