import { type Phrase, Refusal } from "../util/phrase.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import { type LedgerChange, record } from "../vitality/ledger.ts";
import { maximumOf } from "../vitality/maximum.ts";
import type { AttackRow, Card, PowerRow } from "./card.ts";
import type { Command } from "./command.ts";
import { nextRevision, type RowState, rowStateOf } from "./row-state.ts";
import type { Victim } from "./victim.ts";
import { receiptDraftOf } from "./receipt-drafts.ts";
import { powersBeyond } from "../powers/whom.ts";
import { useOf } from "./row-harm.ts";
import { COMMAND_RULES, mayGive, type Sender } from "./who-may.ts";

export interface Facts {
  sender: Sender;
  /** Null if the row has no target, or its target no longer exists. */
  victim: Victim | null;
  /** The world's rules now, which may no longer be the card's. */
  ruleset: Ruleset;
  /** The world's time, from which conditions run. */
  now: number;
}

/** The victim's ledger is written first, and alone decides the matter. The row's part is only a copy. */
export interface Writes {
  ledger?: LedgerChange;
  row?: Partial<Pick<AttackRow, "history" | "target" | "dice" | "choice" | "naming"> & Pick<PowerRow, "beyond">>;
}

const takesBackTarget = ({ undoes }: RowState, { type }: Command) => type === "undo" && undoes === "target";

function check(state: RowState, command: Command): void {
  const name = state.row.target?.name ?? "";
  // A target that was named by mistake can be taken back even if it has since been deleted.
  const closed = takesBackTarget(state, command) ? null : state.closed;
  if (closed === "gone") throw new Refusal("SHIELDS.Refusal.TargetGone", { name });
  if (closed === "old") throw new Refusal("SHIELDS.Refusal.TooOld", { name });
  if (command.stamp !== state.stamp) throw new Refusal("SHIELDS.Refusal.Stale");
  if (COMMAND_RULES[command.type].due(state)) return;
  if (state.stage === "untargeted") throw new Refusal("SHIELDS.Refusal.NoTarget");
  if (state.stage === "held") throw new Refusal("SHIELDS.Refusal.SaveFirst", { name });
  throw new Refusal(command.type === "splinter" ? "SHIELDS.Refusal.NoShield" : "SHIELDS.Refusal.NotNow", { name });
}

function aim(card: Card, { row }: RowState, { id, row: rowId, target, dice }: Command & { type: "aim" }): Writes {
  const thrown = row.kind === "attack" ? Object.keys(dice).filter((role) => !row.dice[role]?.length) : [];
  const naming = { count: (row.naming?.count ?? 0) + 1, command: id, thrown };
  if (row.kind === "power") {
    const [beyond = []] = powersBeyond(useOf(row, row.powers), [target]);
    return { row: { target, naming, beyond } };
  }
  if (row.kind !== "attack") return { row: { target, naming } };
  const aimed = { ...card, rows: { [rowId]: { ...row, target, dice, choice: null } } };
  return { row: { target, dice, naming, choice: rowStateOf(aimed, rowId, null).result?.choice ?? 0 } };
}

/** The attacker's dice stand. Those that were thrown for this target go with it. */
function takeBackTarget({ row }: RowState, { id }: Command): Writes {
  const { count = 0, thrown = [] } = row.naming ?? {};
  const dice = Object.fromEntries(thrown.map((role) => [role, []]));
  return { row: { target: null, naming: { count, command: id, thrown: [] }, ...(thrown.length > 0 && { dice }) } };
}

function writesFor(card: Card, command: Command, { sender, victim, ruleset, now }: Facts): Writes {
  const state = rowStateOf(card, command.row, victim);
  // Both tabs of one GM hear every command. The slower has nothing to do, and nothing to complain of.
  if ([...state.history, state.row.naming].some((done) => done?.command === command.id)) return {};
  if (command.type === "resist" && !sender.isGM && command.saves.some((save) => typeof save === "boolean"))
    throw new Refusal("SHIELDS.Refusal.GmOnly");
  if (!mayGive(command.type, state, sender)) {
    const key = COMMAND_RULES[command.type].owner(state) ? "SHIELDS.Refusal.NotOwner" : "SHIELDS.Refusal.GmOnly";
    throw new Refusal(key, { name: state.row.target?.name ?? "" });
  }
  if (command.type === "aim" && command.target.uuid === state.row.target?.uuid) return {};
  check(state, command);
  if (command.type === "aim") return aim(card, state, command);
  if (takesBackTarget(state, command)) return takeBackTarget(state, command);
  if (!victim) throw new Refusal("SHIELDS.Refusal.NoTarget");

  const { track } = card.ruleset;
  const max = maximumOf(victim.figure, ruleset.track === track ? ruleset : card.ruleset);
  const { receipt, change } = record(victim.ledger, {
    ...receiptDraftOf(command, { state, victim, ruleset: card.ruleset, max, now }),
    row: state.key,
    revision: nextRevision(state.history),
    command: command.id,
    choice: state.result?.choice ?? 0,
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
