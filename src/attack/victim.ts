import type { Figure } from "../figure/figure.ts";
import { Refusal } from "../util/phrase.ts";
import type { Undrained } from "../vitality/consequences.ts";
import { type Ledger, OPEN_FOR } from "../vitality/ledger.ts";
import type { Receipt } from "../vitality/receipt.ts";
import type { Outcome, Tally } from "../vitality/tally.ts";
import type { Card, Row } from "./card.ts";

/** The target as it is now. */
export interface Victim {
  figure: Figure;
  ledger: Ledger;
  undrained: Undrained;
}

/** A row whose target was taken back and named again starts afresh, under another name. */
export function keyOfRow(card: Card, rowId: string, { naming }: Row): string {
  return naming && naming.count > 1 ? `${card.id}-${rowId}-naming${naming.count}` : `${card.id}-${rowId}`;
}

/** All that a row's state takes from its victim. While these stay the same, so does the state. */
export interface VictimFacts {
  closed: "gone" | "old" | null;
  receipts: Receipt[];
  counted: Outcome | undefined;
  down: Tally["down"] | undefined;
  raisesShield: boolean;
}

export function rowOf(card: Card, rowId: string): Row {
  const row = Object.hasOwn(card.rows, rowId) ? card.rows[rowId] : undefined;
  if (!row) throw new Refusal("SHIELDS.Refusal.BrokenCard", { part: `rows.${rowId}` });
  return row;
}

export function victimFactsOf(card: Card, rowId: string, victim: Victim | null): VictimFacts {
  const row = rowOf(card, rowId);
  const key = keyOfRow(card, rowId, row);
  const isOld = row.target && victim && victim.ledger.latest - row.target.since > OPEN_FOR;
  return {
    closed: row.target && !victim ? "gone" : isOld ? "old" : null,
    receipts: victim?.ledger.receipts.filter((receipt) => receipt.row === key) ?? [],
    counted: victim?.ledger.tally.rows[key],
    down: victim?.ledger.tally.down,
    raisesShield: Boolean(victim?.figure.shield && !victim.ledger.tally.down && !victim.figure.helpless),
  };
}
