import type { Figure } from "../figure/figure.ts";
import type { Blow } from "../methods/method.ts";
import { Refusal } from "../util/phrase.ts";
import { shieldsSplinter } from "../ruleset/ruleset.ts";
import { type Ledger, OPEN_FOR } from "../vitality/ledger.ts";
import { isAnswer, type Receipt } from "../vitality/receipt.ts";
import type { Outcome } from "../vitality/tally.ts";
import { blowOf } from "./blow.ts";
import type { AttackRow, Card, Row, Target } from "./card.ts";
import { choicesOf, replayDice, resolve, type Result, type Throw } from "./resolve.ts";

/** The target as it is now. */
export interface Victim {
  figure: Figure;
  ledger: Ledger;
}

export type Stage =
  | "untargeted"
  | "unassigned"
  | "harmless" // a miss, or a hit for nothing
  | "shield" // the defender may splinter
  | "held" // the victim must first save against another wound
  | "ready"
  | "save"
  | "applied"
  | "splintered";

export interface RowState {
  row: Row;
  /** The row's name in its victim's ledger. */
  key: string;
  stage: Stage;
  /** Why nothing more can be done, if so. */
  closed: "gone" | "old" | null;
  history: Receipt[];
  /** The receipt that settles the row. */
  settled: Receipt | undefined;
  /** What the row really did. Undoing an earlier row can change it. */
  outcome: Outcome | undefined;
  /** What Undo would take back: the latest of these steps that the row has made. */
  undoes: "target" | "decline" | "settlement" | null;
  /** The assignment can no longer change. */
  frozen: boolean;
  result: (Result & { choice: number; throws: Throw[] }) | null;
  cost: number;
  /** All that a command's sender must have seen. */
  stamp: string;
}

export function blowOfRow(
  { attacker, weapon, modifier }: AttackRow,
  target: Pick<Target, "figure">,
  { ruleset }: Pick<Card, "ruleset">,
): Blow {
  return blowOf({ attacker: attacker.figure, weapon, defender: target.figure, modifier }, ruleset);
}

/** The outcome is always worked out again from the dice, and never read from the card. */
function resultOf(row: Row, card: Card, choice: number | undefined): RowState["result"] {
  if (row.kind !== "attack" || !row.target) return null;
  const blow = blowOfRow(row, row.target, card);
  const { throws, rolled, missing } = replayDice(blow, row.dice);
  if (missing) throw new Refusal("SHIELDS.Refusal.BrokenCard", { part: `dice.${missing.role}` });
  const chosen = choice ?? row.choice;
  if (chosen && !choicesOf(blow, rolled)[chosen]) throw new Refusal("SHIELDS.Refusal.BrokenCard", { part: "choice" });
  return { ...resolve(blow, rolled, chosen), throws };
}

/** A row whose target was taken back and named again starts afresh, under another name. */
function keyOfRow(card: Card, rowId: string, { naming }: Row): string {
  return naming && naming.count > 1 ? `${card.id}-${rowId}-naming${naming.count}` : `${card.id}-${rowId}`;
}

const copiesOn = ({ history, naming }: Row, key: string): Receipt[] =>
  Object.values(history).filter(({ row }) => !naming || row === key);

/** For a row that its victim's ledger no longer tells of. */
function outcomeAsWritten(settled: Receipt, history: Receipt[]): Outcome {
  const save = history.find(({ act, revision }) => act === "save" && revision > settled.revision);
  return {
    took: settled.act === "heal" ? -(settled.healed ?? settled.marks) : settled.marks,
    shield: settled.shield || null,
    left: 0,
    fells: settled.fells || save !== undefined,
    deathSave: save ? { die: save.die, made: save.marks > 0 } : null,
  };
}

/** While a row is open its victim's ledger is the truth, since each command is one write there and cannot be half made. */
function historyOf(row: Row, key: string, victim: Victim | null, closed: boolean): Receipt[] {
  const live = victim?.ledger.receipts.filter((receipt) => receipt.row === key) ?? [];
  const all = closed ? [...copiesOn(row, key), ...live] : live;
  return [...new Map(all.map((receipt) => [receipt.revision, receipt])).values()].sort(
    (a, b) => a.revision - b.revision,
  );
}

/** The victim held a shield when struck, and holds one now: that one or a spare. */
function maySplinter({ kind, target }: Row, card: Card, victim: Victim): boolean {
  if (kind !== "attack" || !target?.figure.shield || !shieldsSplinter(card.ruleset)) return false;
  return victim.figure.shield !== null && !victim.ledger.tally.down;
}

export function rowStateOf(card: Card, rowId: string, victim: Victim | null): RowState {
  const row = Object.hasOwn(card.rows, rowId) ? card.rows[rowId] : undefined;
  if (!row) throw new Refusal("SHIELDS.Refusal.BrokenCard", { part: `rows.${rowId}` });
  const { target } = row;
  const key = keyOfRow(card, rowId, row);
  const isOld = target && victim && victim.ledger.latest - target.since > OPEN_FOR;
  const closed = target && !victim ? "gone" : isOld ? "old" : null;
  const open = closed ? null : victim;

  const history = historyOf(row, key, victim, closed !== null);
  const last = history.findLast(isAnswer);
  const counted = victim?.ledger.tally.rows[key];
  // The ledger leaves out a blow that meets a broken shield, or comes while its victim has yet to save against death.
  const isLeftOut = (last?.act === "splinter" || last?.act === "wound") && open && !counted;
  const standing = last?.act === "undo" || isLeftOut ? undefined : last;
  const settled = standing?.act === "decline" ? undefined : standing;
  const result = resultOf(row, card, standing?.choice);
  const cost = row.kind === "attack" ? (result?.cost ?? 0) : row.cost;
  const saveOn = open?.ledger.tally.down?.saveOn;

  const stage = (): Stage => {
    if (!target) return "untargeted";
    if (settled) return settled.act === "splinter" ? "splintered" : saveOn === key ? "save" : "applied";
    if (row.kind === "attack" && row.choice === null && !standing) return "unassigned";
    if (cost === 0) return "harmless";
    if (saveOn && row.kind !== "healing") return "held";
    return open && !standing && maySplinter(row, card, open) ? "shield" : "ready";
  };

  return {
    row,
    key,
    stage: stage(),
    closed,
    history,
    settled,
    outcome: settled && (counted ?? outcomeAsWritten(settled, history)),
    undoes: settled ? "settlement" : standing ? "decline" : target && row.naming && !isLeftOut ? "target" : null,
    frozen: standing !== undefined,
    result,
    cost,
    stamp: [nextRevision(history), result?.choice, cost, target?.uuid, row.naming?.count].join(" "),
  };
}

export const nextRevision = (history: Receipt[]): number => (history.at(-1)?.revision ?? -1) + 1;

/** Automatic apply takes a row that waits on nobody, but never one that the GM has undone. */
export function appliesItself({ stage, closed, history }: RowState): boolean {
  return stage === "ready" && !closed && history.every(({ act }) => act !== "undo");
}
