import type { Blow } from "../methods/method.ts";
import { Refusal } from "../util/phrase.ts";
import { shieldsSplinter } from "../ruleset/ruleset.ts";
import { isAnswer, type Receipt } from "../vitality/receipt.ts";
import type { Outcome } from "../vitality/tally.ts";
import { blowOf } from "./blow.ts";
import type { AttackRow, Card, Row, Target } from "./card.ts";
import { choicesOf, replayDice, resolve, type Result, type Throw } from "./resolve.ts";
import type { SaveResult } from "../vitality/consequences.ts";
import { type Harm, harmOfRow } from "./row-harm.ts";
import { keyOfRow, rowOf, type Victim, type VictimFacts, victimFactsOf } from "./victim.ts";

export type Stage =
  | "untargeted"
  | "unassigned"
  | "harmless" // a miss, or a hit for nothing
  | "shield" // the defender may splinter
  | "held" // the victim must first save against another wound
  | "ready"
  | "save" // against death
  | "resist" // the victim must save against the row's powers
  | "applied"
  | "splintered";

export interface RowState {
  row: Row;
  /** The row's name in its victim's ledger. */
  key: string;
  stage: Stage;
  /** Why nothing more can be done, if so. */
  closed: VictimFacts["closed"];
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
  harm: Harm;
  /** The damage or healing, in marks. */
  cost: number;
  /** The answers to `harm.saving`, once they have been given. */
  saves: SaveResult[] | undefined;
  /** All that a command's sender must have seen. */
  stamp: string;
}

export function blowOfRow(
  { attacker, weapon, modifier, situation }: AttackRow,
  target: Pick<Target, "figure">,
  { ruleset }: Pick<Card, "ruleset">,
): Blow {
  return blowOf({ attacker: attacker.figure, weapon, defender: target.figure, modifier, situation }, ruleset);
}

/** The outcome is always worked out again from the dice, and never read from the card. */
function resultOf(row: Row, card: Card, choice: number | undefined): RowState["result"] {
  if (row.kind !== "attack" || !row.target) return null;
  const blow = blowOfRow(row, row.target, card);
  const { throws, rolled, missing } = replayDice(blow, row.dice);
  if (missing) throw new Refusal("SHIELDS.Refusal.BrokenCard", { part: `dice.${missing.role}` });
  const chosen = choice ?? row.choice;
  if (chosen && !choicesOf(blow, rolled)[chosen]) throw new Refusal("SHIELDS.Refusal.BrokenCard", { part: "choice" });
  return { throws, ...resolve(blow, rolled, chosen) };
}

const copiesOn = ({ history, naming }: Row, key: string): Receipt[] =>
  Object.values(history).filter(({ row }) => !naming || row === key);

/** For a row that its victim's ledger no longer tells of. */
function outcomeAsWritten(settled: Receipt, history: Receipt[]): Outcome {
  const later = history.filter(({ revision }) => revision > settled.revision);
  const [save, resisted] = ["save", "resist"].map((wanted) => later.find(({ act }) => act === wanted));
  return {
    took: settled.act === "heal" ? -(settled.healed ?? settled.marks) : settled.marks + (resisted?.marks ?? 0),
    shield: settled.shield || null,
    left: 0,
    fells: save !== undefined || [settled, resisted].some((each) => each?.fells || each?.consequences?.slays),
    deathSave: save ? { die: save.die, made: save.marks > 0 } : null,
  };
}

/** While a row is open its victim's ledger is the truth, since each command is one write there and cannot be half made. */
function historyOf(row: Row, key: string, { closed, receipts }: VictimFacts): Receipt[] {
  const all = closed ? [...copiesOn(row, key), ...receipts] : receipts;
  return [...new Map(all.map((receipt) => [receipt.revision, receipt])).values()].sort(
    (a, b) => a.revision - b.revision,
  );
}

/** The victim held a shield when struck, and holds one now: that one or a spare. */
const maySplinter = ({ kind, target }: Row, card: Card, { raisesShield }: VictimFacts): boolean =>
  kind === "attack" && Boolean(target?.figure.shield) && shieldsSplinter(card.ruleset) && raisesShield;

/** A blow's saves follow its Apply, and go when that is undone. A spell's come first, and stand like its dice. */
function savesOf(row: Row, history: Receipt[], settled: Receipt | undefined): SaveResult[] | undefined {
  const after = row.kind === "attack" ? (settled?.revision ?? Infinity) : -1;
  return history.findLast(({ act, revision }) => act === "resist" && revision > after)?.saves;
}

export function rowStateOf(card: Card, rowId: string, victim: Victim | null): RowState {
  const row = rowOf(card, rowId);
  const facts = victimFactsOf(card, rowId, victim);
  const { target } = row;
  const { closed, counted } = facts;
  const key = keyOfRow(card, rowId, row);
  const isOpen = target !== null && !closed;

  const history = historyOf(row, key, facts);
  const last = history.findLast(isAnswer);
  // The ledger leaves out a blow that meets a broken shield, or comes while its victim has yet to save against death.
  const isLeftOut = (last?.act === "splinter" || last?.act === "wound") && isOpen && !counted;
  const standing = last?.act === "undo" || isLeftOut ? undefined : last;
  const settled = standing?.act === "decline" ? undefined : standing;
  const result = resultOf(row, card, standing?.choice);
  const saves = savesOf(row, history, settled);
  const harm = harmOfRow(row, result, saves ?? [], card.ruleset);
  const cost = Math.abs(harm.marks);
  const down = isOpen ? facts.down : undefined;
  const mustResist = harm.saving.length > 0 && !saves && !down;

  const stage = (): Stage => {
    if (!target) return "untargeted";
    if (settled?.act === "splinter") return "splintered";
    if (settled) return down?.saveOn === key ? "save" : mustResist && row.kind === "attack" ? "resist" : "applied";
    if (row.kind === "attack" && row.choice === null && !standing) return "unassigned";
    if (mustResist && row.kind === "power") return "resist";
    const savesFollow = row.kind === "attack" && harm.saving.length > 0;
    if (cost === 0 && harm.impacts.length === 0 && !savesFollow) return "harmless";
    if (down?.saveOn && harm.marks >= 0) return "held";
    return isOpen && !standing && maySplinter(row, card, facts) ? "shield" : "ready";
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
    harm,
    cost,
    saves,
    stamp: [nextRevision(history), result?.choice, cost, target?.uuid, row.naming?.count, harm.saving.length].join(" "),
  };
}

export const nextRevision = (history: Receipt[]): number => (history.at(-1)?.revision ?? -1) + 1;

/** Automatic apply takes a row that waits on nobody, but never one that the GM has undone. */
export function appliesItself({ stage, closed, history }: RowState): boolean {
  return stage === "ready" && !closed && history.every(({ act }) => act !== "undo");
}
