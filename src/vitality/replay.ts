import { giveBack, heal, healFromShown, take } from "./harm.ts";
import { isAnswer, type Receipt } from "./receipt.ts";
import { refundRow, refundsAmong } from "./refunds.ts";
import { marksLeft, type Outcome, regenerable, type Tally } from "./tally.ts";
import { suffer } from "./suffer.ts";
import { TRACKS } from "../ruleset/ruleset.ts";

/**
 * The receipts that count. A row's latest answer erases all that the row did before it, so an undone row never happened,
 * and whatever a receipt carries needs no code to take it back.
 */
export function standing(receipts: readonly Receipt[]): Receipt[] {
  const latestOfRows = (some: readonly Receipt[]) =>
    new Map(some.toSorted((a, b) => a.revision - b.revision).map(({ row, revision }) => [row, revision]));
  const refunds = refundsAmong(receipts);
  const erases = (receipt: Receipt) =>
    receipt.format === 1 ? receipt.act === "undo" && !refunds.includes(receipt) : isAnswer(receipt);
  const [refunded, answered] = [latestOfRows(refunds), latestOfRows(receipts.filter(erases))];
  return receipts.filter(
    ({ row, revision }) => revision >= (answered.get(row) ?? 0) || revision <= (refunded.get(row) ?? -1),
  );
}

function note(tally: Tally, { row, track, max }: Receipt, outcome: Partial<Outcome>): void {
  const nothing = { took: 0, shield: null, fells: false, deathSave: null };
  tally.rows[row] = { ...nothing, ...outcome, left: marksLeft(tally, track, max) };
}

/** Takes a receipt's marks from a figure that still stands, and then its consequences. */
function hurt(tally: Tally, receipt: Receipt): Pick<Outcome, "took" | "fells"> {
  const { row, track, marks, burns, savable } = receipt;
  const stood = !tally.down;
  const took = stood && marks > 0 ? take(tally, receipt, marks, savable ? row : null) : 0;
  tally.burns[track] += Math.min(took, burns);
  const slain = suffer(tally, receipt);
  return { took, fells: slain || (stood && tally.down !== null) };
}

/** What each act does. One that notes no outcome did not take place, and its row opens again. */
const ACTS: Record<Receipt["act"], (tally: Tally, receipt: Receipt) => void> = {
  wound(tally, receipt) {
    // It must wait for a save against death that an earlier wound has called for.
    if (!tally.down?.saveOn) note(tally, receipt, hurt(tally, receipt));
  },
  affect(tally, receipt) {
    note(tally, receipt, hurt(tally, receipt));
  },
  resist(tally, receipt) {
    // Only the saves that follow a blow do anything themselves, and not if a racing splinter took the Apply's place.
    const blow = tally.rows[receipt.row];
    if (!blow || blow.shield || tally.down) return;
    const { took, fells } = hurt(tally, receipt);
    note(tally, receipt, { ...blow, took: blow.took + took, fells, ...(fells && { deathSave: null }) });
  },
  heal(tally, receipt) {
    const healed = (receipt.format === 1 ? healFromShown : heal)(tally, receipt, receipt.marks);
    note(tally, receipt, { took: 0 - healed, fells: suffer(tally, receipt) });
  },
  regenerate(tally, receipt) {
    if (!tally.down) giveBack(tally, receipt, Math.min(receipt.marks, regenerable(tally, receipt.track)));
  },
  save(tally, receipt) {
    const { row, marks, die } = receipt;
    if (tally.down?.saveOn !== row) return;
    tally.down = { ...tally.down, saveOn: null };
    const wound = tally.rows[row];
    const took = wound?.took ?? 0;
    const spared = giveBack(tally, receipt, Math.min(marks, took));
    note(tally, receipt, { ...wound, took: took - spared, deathSave: { die, made: marks > 0 } });
  },
  splinter(tally, receipt) {
    if (tally.splintered[receipt.shield]) return;
    tally.splintered[receipt.shield] = receipt.row;
    note(tally, receipt, { shield: receipt.shield });
  },
  mend(tally, { shield }) {
    delete tally.splintered[shield];
  },
  decline() {},
  undo() {},
};

/** The tally after some more standing receipts, taken in the order given. */
export function replay(from: Tally, receipts: readonly Receipt[]): Tally {
  const { taken, burns, splintered, rows } = from;
  const tally = { ...from, taken: { ...taken }, burns: { ...burns }, splintered: { ...splintered }, rows: { ...rows } };
  for (const receipt of receipts) {
    if (receipt.format === 1 && isAnswer(receipt)) refundRow(tally, receipt);
    ACTS[receipt.act](tally, receipt);
    // Healing closes other wounds before burns.
    for (const track of TRACKS) tally.burns[track] = Math.min(tally.burns[track], tally.taken[track]);
  }
  return tally;
}
