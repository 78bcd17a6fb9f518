import * as v from "valibot";
import { type Track, TRACKS } from "../ruleset/ruleset.ts";
import { count, each } from "../util/schemas.ts";
import type { Receipt } from "./receipt.ts";
import { marksPerUnit } from "../ruleset/tracks.ts";

/** What a figure's receipts add up to. */
export const Tally = v.object({
  taken: v.object(each(TRACKS, () => count)),
  /** Where it fell. Down on one track is down on all. `saveOn` is the row on which it has yet to save against death. */
  down: v.nullable(v.object({ track: v.picklist(TRACKS), max: count, saveOn: v.nullable(v.string()) })),
  /** The row that broke each splintered shield. */
  splintered: v.record(v.string(), v.string()),
  /** What each row really did, which is what undoing it gives back. */
  rows: v.record(v.string(), v.object({ took: v.number(), shield: v.nullable(v.string()) })),
});
export type Tally = v.InferOutput<typeof Tally>;

export const UNHURT: Tally = { taken: each(TRACKS, () => 0), down: null, splintered: {}, rows: {} };

export const isDead = ({ down }: Tally): boolean => down !== null && down.saveOn === null;

/** Only a wound fells, so a figure whose maximum has shrunk below its wounds still stands on one mark. */
export function marksLeft({ taken, down }: Tally, track: Track, max: number): number {
  return down ? 0 : Math.max(1, max - taken[track]);
}

/** Takes no more than is left, fells a figure that has no more, and gives what it really took. */
function take(tally: Tally, { track, max }: Receipt, marks: number, saveOn: string | null = null): number {
  if (tally.down?.track === track) return 0;
  const left = marksLeft({ ...tally, down: null }, track, max);
  const took = Math.min(marks, left);
  tally.taken[track] += took;
  if (took === left) tally.down ??= { track, max, saveOn };
  return took;
}

/** Gives back no more than was taken, raises a figure that fell on this track, and gives what really came back. */
function refund(tally: Tally, { track }: Receipt, marks: number): number {
  const given = Math.min(marks, tally.taken[track]);
  tally.taken[track] -= given;
  if (given > 0 && tally.down?.track === track) tally.down = null;
  return given;
}

function heal(tally: Tally, receipt: Receipt): number {
  const { track, max, marks } = receipt;
  if (marks === 0) return 0;
  const { down, taken } = tally;
  // The dead rise from nothing on the track in use, and keep a foothold on the one where they fell.
  if (down) taken[down.track] = Math.max(0, down.max - marksPerUnit(down.track));
  taken[track] = max - marksLeft(tally, track, max);
  tally.down = null;
  return refund(tally, receipt, marks);
}

function unwind(tally: Tally, receipt: Receipt): void {
  const done = tally.rows[receipt.row];
  if (!done) return;
  if (done.took > 0) refund(tally, receipt, done.took);
  if (done.took < 0) take(tally, receipt, -done.took);
  if (done.shield !== null && tally.splintered[done.shield] === receipt.row) delete tally.splintered[done.shield];
  delete tally.rows[receipt.row];
}

function save(tally: Tally, receipt: Receipt): void {
  const { down, rows } = tally;
  if (down?.saveOn !== receipt.row) return;
  tally.down = { ...down, saveOn: null };
  const took = rows[receipt.row]?.took ?? 0;
  rows[receipt.row] = { took: took - refund(tally, receipt, Math.min(receipt.marks, took)), shield: null };
}

function enter(tally: Tally, receipt: Receipt): void {
  const { act, row, shield } = receipt;
  if (act === "save") return save(tally, receipt);
  // Each act replaces what its row did before, so no row can count twice. An undo replaces it with nothing.
  unwind(tally, receipt);
  // A wound that crosses a pending save, like a blow that meets a broken shield, is left out and so reopens its row.
  if (act === "wound" && !tally.down?.saveOn) {
    const took = tally.down ? 0 : take(tally, receipt, receipt.marks, receipt.savable ? row : null);
    tally.rows[row] = { took, shield: null };
  } else if (act === "heal") {
    tally.rows[row] = { took: 0 - heal(tally, receipt), shield: null };
  } else if (act === "splinter" && !tally.splintered[shield]) {
    tally.splintered[shield] = row;
    tally.rows[row] = { took: 0, shield };
  } else if (act === "mend") {
    delete tally.splintered[shield];
  }
}

/** The tally after some more receipts, taken in the order given. */
export function replay(from: Tally, receipts: readonly Receipt[]): Tally {
  const tally = { ...from, taken: { ...from.taken }, splintered: { ...from.splintered }, rows: { ...from.rows } };
  for (const receipt of receipts) enter(tally, receipt);
  return tally;
}
