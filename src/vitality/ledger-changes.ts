import { each } from "../util/schemas.ts";
import { type Ledger, type LedgerChange, readLedger } from "./ledger.ts";

/** Several receipts can be decided one after another, and then stored in a single write. */

const PARTS = ["receipts", "folds"] as const;

/** The ledger as it will read once a change is stored. */
export function ledgerAfter({ stored }: Ledger, { set, remove }: LedgerChange): Ledger {
  const kept = (part: (typeof PARTS)[number]) =>
    Object.entries(stored[part]).filter(([key]) => !remove[part].includes(key));
  return readLedger(each(PARTS, (part) => ({ ...Object.fromEntries(kept(part)), ...set[part] })));
}

/** The one change that leads from a ledger to one that `ledgerAfter` has made of it. */
export function changeBetween({ stored: before }: Ledger, { stored: after }: Ledger): LedgerChange {
  return {
    set: each(PARTS, (part) =>
      Object.fromEntries(Object.entries(after[part]).filter(([key, entry]) => entry !== before[part][key])),
    ),
    remove: each(PARTS, (part) => Object.keys(before[part]).filter((key) => !(key in after[part]))),
  };
}
