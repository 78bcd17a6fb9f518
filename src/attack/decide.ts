import { type Phrase, Refusal } from "../util/phrase.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import { marksLeft } from "../vitality/tally.ts";
import { type LedgerChange, record } from "../vitality/ledger.ts";
import { maximumOf } from "../vitality/maximum.ts";
import type { ReceiptDraft } from "../vitality/receipt.ts";
import { halfOf, smallestStep } from "../ruleset/tracks.ts";
import type { AttackRow, Card } from "./card.ts";
import type { Command } from "./command.ts";
import { nextRevision, type Stage, type RowState, rowStateOf, type Victim } from "./row-state.ts";

export interface Facts {
  sender: { isGM: boolean; ownsVictim: boolean };
  /** Null if the row has no target, or its target no longer exists. */
  victim: Victim | null;
  /** The world's rules now, which may no longer be the card's. */
  ruleset: Ruleset;
}

/** The victim's ledger is written first, and alone decides the matter. The row's part is only a copy. */
export interface Writes {
  ledger?: LedgerChange;
  row?: Partial<Pick<AttackRow, "history" | "target" | "dice" | "choice">>;
}

const RULES: Record<Command["type"], { owner: boolean; stages: Stage[] }> = {
  aim: { owner: false, stages: ["untargeted"] },
  splinter: { owner: true, stages: ["shield"] },
  decline: { owner: true, stages: ["shield"] },
  apply: { owner: false, stages: ["shield", "ready"] },
  save: { owner: true, stages: ["save"] },
  undo: { owner: false, stages: ["applied", "splintered", "save"] },
};

export function mayGive(type: Command["type"], { isGM, ownsVictim }: Facts["sender"]): boolean {
  return isGM || (RULES[type].owner && ownsVictim);
}

function check(status: RowState, command: Command): void {
  const name = status.row.target?.name ?? "";
  if (status.closed === "gone") throw new Refusal("SHIELDS.Refusal.TargetGone", { name });
  if (status.closed === "old") throw new Refusal("SHIELDS.Refusal.TooOld", { name });
  if (command.stamp !== status.stamp) throw new Refusal("SHIELDS.Refusal.Stale");
  if (RULES[command.type].stages.includes(status.stage)) return;
  if (status.stage === "untargeted") throw new Refusal("SHIELDS.Refusal.NoTarget");
  if (status.stage === "held") throw new Refusal("SHIELDS.Refusal.SaveFirst", { name });
  throw new Refusal(command.type === "splinter" ? "SHIELDS.Refusal.NoShield" : "SHIELDS.Refusal.NotNow", { name });
}

function aim(card: Card, { row }: RowState, { row: rowId, target, dice }: Command & { type: "aim" }): Writes {
  if (row.kind !== "attack") return { row: { target } };
  const aimed = { ...card, rows: { [rowId]: { ...row, target, dice, choice: null } } };
  return { row: { target, dice, choice: rowStateOf(aimed, rowId, null).result?.choice ?? 0 } };
}

/** What a command other than aiming does to the victim. */
function receiptDraftOf(
  command: Exclude<Command, { type: "aim" }>,
  status: RowState,
  card: Card,
  victim: Victim,
  max: number,
): Omit<ReceiptDraft, "row" | "track" | "max"> {
  const { ruleset } = card;
  switch (command.type) {
    case "decline":
    case "undo":
      return { act: command.type };
    case "splinter":
      return { act: "splinter", shield: victim.figure.shield?.id ?? "" };
    case "save": {
      const left = ruleset.rulings.stepsAfterSave * smallestStep(ruleset);
      return { act: "save", die: command.die, marks: command.die >= victim.figure.deathSave ? left : 0 };
    }
    case "apply": {
      const { amount } = command;
      const shares = { full: status.cost, half: halfOf(status.cost, ruleset), double: status.cost * 2 };
      const marks = typeof amount === "number" ? amount : shares[amount];
      if (amount === "half" && marks === 0) throw new Refusal("SHIELDS.Refusal.NoHalf");
      if (status.row.kind === "healing") return { act: "heal", marks };
      const { tally } = victim.ledger;
      const fells = !tally.down && marks > 0 && marks >= marksLeft(tally, ruleset.track, max);
      return { act: "wound", marks, fells, savable: ruleset.atZero === "save" && !victim.figure.monster };
    }
  }
}

function writesFor(card: Card, command: Command, { sender, victim, ruleset }: Facts): Writes {
  const status = rowStateOf(card, command.row, victim);
  if (!mayGive(command.type, sender)) {
    const key = RULES[command.type].owner ? "SHIELDS.Refusal.NotOwner" : "SHIELDS.Refusal.GmOnly";
    throw new Refusal(key, { name: status.row.target?.name ?? "" });
  }
  // Both tabs of one GM hear every command. The slower has nothing to do, and nothing to complain of.
  if (status.history.some((receipt) => receipt.command === command.id)) return {};
  if (command.type === "aim" && command.target.uuid === status.row.target?.uuid) return {};
  check(status, command);
  if (command.type === "aim") return aim(card, status, command);
  if (!victim) throw new Refusal("SHIELDS.Refusal.NoTarget");

  const { track } = card.ruleset;
  const max = maximumOf(victim.figure, ruleset.track === track ? ruleset : card.ruleset);
  const { receipt, change } = record(victim.ledger, {
    ...receiptDraftOf(command, status, card, victim, max),
    row: status.key,
    revision: nextRevision(status.history),
    command: command.id,
    choice: status.result?.choice ?? 0,
    track,
    max,
  });
  return { ledger: change, row: { history: { [`revision${receipt.revision}`]: receipt } } };
}

/** The one place where a command on a card is judged. It changes nothing itself. */
export function decide(card: Card, command: Command, facts: Facts): { refusal: Phrase } | Writes {
  try {
    return writesFor(card, command, facts);
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.phrase };
    throw error;
  }
}
