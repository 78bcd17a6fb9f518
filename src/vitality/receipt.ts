import * as v from "valibot";
import { TRACKS } from "../ruleset/ruleset.ts";
import { count } from "../util/schemas.ts";

/**
 * One thing that happened to a figure. Every receipt has every field, so that when two are written under one key the
 * later replaces the earlier whole.
 */
export const Receipt = v.object({
  /** The card's row that it settles, or a fresh id where there is no card. */
  row: v.string(),
  /** How many receipts that row had before. */
  revision: count,
  /** Its place among all of the figure's receipts: one more than its writer had seen. */
  order: count,
  /** The id of the command that wrote it, by which a repeat is known. */
  command: v.string(),
  act: v.picklist(["wound", "heal", "decline", "splinter", "mend", "save", "undo"]),
  track: v.picklist(TRACKS),
  /** The wound or healing offered, or what a save leaves (0 if it failed). */
  marks: count,
  /** The track's maximum at the time, so that a replay needs no ruleset. */
  max: count,
  /** The assignment of dice that it froze. */
  choice: count,
  shield: v.string(),
  /** Falling to this wound allows a save against death. */
  savable: v.boolean(),
  /** For the card to show: the wound felled its victim, and the save's die. */
  fells: v.boolean(),
  die: count,
});
export type Receipt = v.InferOutput<typeof Receipt>;

export type ReceiptDraft = Pick<Receipt, "row" | "act" | "track" | "max"> & Partial<Omit<Receipt, "order">>;

export function receiptFor(draft: ReceiptDraft, order: number): Receipt {
  return {
    revision: 0,
    command: "",
    marks: 0,
    choice: 0,
    shield: "",
    savable: false,
    fells: false,
    die: 0,
    ...draft,
    order,
  };
}

/** Two commands that saw the same row write the same key, so only one of them can stand. */
export const keyOf = ({ row, revision }: Receipt): string => `${row}-${revision}`;
