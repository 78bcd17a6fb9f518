import { giveBack, take } from "./harm.ts";
import { isAnswer, type Receipt } from "./receipt.ts";
import type { Tally } from "./tally.ts";

/**
 * In format 1 an undo gave back what its row had taken, and left later rows as they were. Receipts written then are still
 * read so, in order that a stored world shows what it showed, with nothing rewritten.
 */

export function refundRow(tally: Tally, receipt: Receipt): void {
  const done = tally.rows[receipt.row];
  if (!done) return;
  if (done.took > 0) giveBack(tally, receipt, done.took);
  if (done.took < 0) take(tally, receipt, -done.took);
  if (done.shield !== null && tally.splintered[done.shield] === receipt.row) delete tally.splintered[done.shield];
  delete tally.rows[receipt.row];
}

/**
 * The old undos that are still refunds. Undoing a row today works out everything after that row afresh, so an old undo
 * that came after it then erases its own row, as a new one would.
 */
export function refundsAmong(receipts: readonly Receipt[]): Receipt[] {
  const old = receipts.filter(({ format, act }) => format === 1 && act === "undo");
  if (old.length === 0) return old;
  // A row's answer that is no longer among the receipts has been folded, and so came before them all.
  const undoneAt = ({ row, revision }: Receipt) =>
    receipts.findLast((other) => other.row === row && other.revision < revision && isAnswer(other))?.order ?? 0;
  const afresh = Math.min(...receipts.filter(({ format, act }) => format > 1 && act === "undo").map(undoneAt));
  return old.filter(({ order }) => order < afresh);
}
