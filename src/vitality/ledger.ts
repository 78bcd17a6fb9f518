import * as v from "valibot";
import { count } from "../util/schemas.ts";
import { type ReceiptDraft, keyOf, Receipt, receiptFor } from "./receipt.ts";
import { replay, standing } from "./replay.ts";
import { Tally, UNHURT } from "./tally.ts";
import { endOf } from "./consequences.ts";

/**
 * A figure's wounds are keyed receipts and never a running total. A keyed write is safe to repeat and to reorder,
 * which matters because one GM can have two tabs open and can reload between two writes.
 */
export interface StoredLedger {
  receipts: Record<string, unknown>;
  /** What old receipts added up to. Keyed as well, so that a late write cannot bring back an older total. */
  folds: Record<string, unknown>;
}

/** A row can be settled or undone until its victim has had this many more receipts. */
export const OPEN_FOR = 110;
/** A fold leaves a few more than that, so that it cannot cross a command that is under way in another tab. */
const KEPT = OPEN_FOR + 10;
const FOLD_AT = KEPT + 30;

/** It stands for `count` receipts: all whose order is at most `through`. Their tally is stored as `condition`. */
const Fold = v.object({ through: count, count, condition: Tally });
type Fold = v.InferOutput<typeof Fold>;

export interface Ledger {
  stored: StoredLedger;
  fold: Fold;
  /** Those after the fold, in order, whether they stand or have been undone. */
  receipts: Receipt[];
  /** How many receipts there have ever been. */
  latest: number;
  /** The keys of entries that are damaged. They count for nothing, and are never removed or written over. */
  unreadable: Record<keyof StoredLedger, string[]>;
  tally: Tally;
}

/** What to merge into a stored ledger, and which of its keys to delete in the same write. */
export interface LedgerChange {
  set: StoredLedger;
  remove: Record<keyof StoredLedger, string[]>;
}

const NO_FOLD: Fold = { through: 0, count: 0, condition: UNHURT };

/** Receipts whose writers had seen equally many are in a race, which every client must settle alike. */
const byOrder = (a: Receipt, b: Receipt) => a.order - b.order || Number(a.row > b.row) - Number(a.row < b.row);

/** The entries that have the right shape, and the keys of those that do not. */
function sift<Entry>(schema: v.GenericSchema<unknown, Entry>, stored: Record<string, unknown>) {
  const read: Entry[] = [];
  const unread: string[] = [];
  for (const [key, entry] of Object.entries(stored)) {
    const { success, output } = v.safeParse(schema, entry, { abortEarly: true });
    if (success) read.push(output);
    else unread.push(key);
  }
  return { read, unread };
}

export function readLedger(stored: StoredLedger): Ledger {
  const [folds, all] = [sift(Fold, stored.folds), sift(Receipt, stored.receipts)];
  const fold = folds.read.reduce((newest, each) => (each.through > newest.through ? each : newest), NO_FOLD);
  const receipts = all.read.filter(({ order }) => order > fold.through).sort(byOrder);
  // Counting them puts a new receipt after all that its writer saw, even if a lagging tab later renumbers one of those.
  const latest = Math.max(fold.count + receipts.length, receipts.at(-1)?.order ?? 0);
  const unreadable = { receipts: all.unread, folds: folds.unread };
  return { stored, fold, receipts, latest, unreadable, tally: replay(fold.condition, standing(receipts)) };
}

function folding(ledger: Ledger): Pick<StoredLedger, "folds"> & Pick<LedgerChange, "remove"> {
  const { stored, fold, receipts, latest, unreadable } = ledger;
  if (latest - fold.through < FOLD_AT) return { folds: {}, remove: { receipts: [], folds: [] } };
  const through = latest - KEPT;
  const kept = receipts.filter(({ order }) => order > through);
  const tally = replay(
    fold.condition,
    standing(receipts).filter(({ order }) => order <= through),
  );
  const keptRows = new Set(kept.map(({ row }) => row));
  const keptKeys = new Set([...kept.map(keyOf), ...unreadable.receipts]);
  tally.rows = Object.fromEntries(Object.entries(tally.rows).filter(([row]) => keptRows.has(row)));
  // An effect that ended before another began is past recall, and cures are kept only to be undone.
  const lately = Math.max(...Object.values(tally.effects).map(({ start }) => start));
  tally.effects = Object.fromEntries(Object.entries(tally.effects).filter(([, effect]) => endOf(effect) > lately));
  tally.cures = {};
  return {
    folds: { [`through${through}`]: { through, count: latest - kept.length, condition: tally } },
    remove: {
      receipts: Object.keys(stored.receipts).filter((key) => !keptKeys.has(key)),
      folds: Object.keys(stored.folds).filter((key) => !unreadable.folds.includes(key)),
    },
  };
}

/** The one write that records a draft, and keeps the ledger bounded. */
export function record(ledger: Ledger, draft: ReceiptDraft): { receipt: Receipt; change: LedgerChange } {
  const receipt = receiptFor(draft, ledger.latest + 1);
  while (ledger.unreadable.receipts.includes(keyOf(receipt))) receipt.revision += 1;
  const { folds, remove } = folding(ledger);
  return { receipt, change: { set: { receipts: { [keyOf(receipt)]: receipt }, folds }, remove } };
}

/** The write that starts a ledger afresh from another figure's tally, closing whatever rows it had. */
export function restart({ latest }: Ledger, tally: Tally): StoredLedger {
  const through = latest + OPEN_FOR + 1;
  const fold: Fold = { through, count: through, condition: { ...tally, rows: {} } };
  return { receipts: {}, folds: { [`through${through}`]: fold } };
}

export const isBlank = ({ receipts, folds }: StoredLedger): boolean =>
  Object.keys(receipts).length + Object.keys(folds).length === 0;

const Entries = v.fallback(v.record(v.string(), v.unknown()), {});
const Stored = v.fallback(v.object({ receipts: Entries, folds: Entries }), { receipts: {}, folds: {} });

/** A ledger in raw data, such as a token's own changes or a file, where any part may be missing. */
export const storedLedgerIn = (data: unknown): StoredLedger => v.parse(Stored, data);
