import * as v from "valibot";
import { TRACKS } from "../ruleset/ruleset.ts";
import { count } from "../util/schemas.ts";
import { Consequences, SaveResult } from "./consequences.ts";

/**
 * One thing that happened to a figure. Every receipt has every field, so that when two are written under one key the
 * later replaces the earlier whole. A field added after the first release needs a default, for the receipts stored then.
 */
export const Receipt = v.object({
  /** 1 if it was written when an undo was a refund (`refunds.ts`). */
  format: v.optional(v.picklist([1, 2]), 1),
  /** The card's row that it settles, or a fresh id where there is no card. */
  row: v.string(),
  /** How many receipts that row had before. */
  revision: count,
  /** Its place among all of the figure's receipts: one more than its writer had seen. */
  order: count,
  /** The id of the command that wrote it, by which a repeat is known. */
  command: v.string(),
  /** `affect` is for a power that does no damage; `save` is against death, and `resist` against a row's powers. */
  act: v.picklist(["wound", "heal", "affect", "regenerate", "decline", "splinter", "mend", "save", "resist", "undo"]),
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
  /** The save's die. */
  die: count,
  /** How much of the wound will not regenerate. */
  burns: v.optional(count, 0),
  saves: v.optional(v.array(SaveResult), []),
  consequences: v.optional(v.nullable(Consequences), null),
  /** What it did when it was written, for a card whose victim is gone. Until then the tally has the last word. */
  fells: v.boolean(),
  healed: v.optional(v.nullable(count), null),
});
export type Receipt = v.InferOutput<typeof Receipt>;

export type ReceiptDraft = Pick<Receipt, "row" | "act" | "track" | "max"> & Partial<Omit<Receipt, "order" | "format">>;

export function receiptFor(draft: ReceiptDraft, order: number): Receipt {
  return {
    format: 2,
    revision: 0,
    command: "",
    marks: 0,
    choice: 0,
    shield: "",
    savable: false,
    fells: false,
    healed: null,
    die: 0,
    burns: 0,
    saves: [],
    consequences: null,
    ...draft,
    order,
  };
}

/** A save adds to its row's answer. Every other act is an answer, which replaces whatever the row did before. */
export const isAnswer = ({ act }: Receipt): boolean => act !== "save" && act !== "resist";

/** Two commands that saw the same row write the same key, so only one of them can stand. */
export const keyOf = ({ row, revision }: Pick<Receipt, "row" | "revision">): string => `${row}-${revision}`;
