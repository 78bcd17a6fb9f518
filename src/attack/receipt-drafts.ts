import { afterSaves, burnsOf, consequencesOf, type Impact, marksOf, saveNeeded } from "../powers/impact.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import { halfOf, smallestStep } from "../ruleset/tracks.ts";
import { Refusal } from "../util/phrase.ts";
import type { SaveResult } from "../vitality/consequences.ts";
import type { ReceiptDraft } from "../vitality/receipt.ts";
import { marksLeft } from "../vitality/tally.ts";
import type { Command } from "./command.ts";
import type { RowState } from "./row-state.ts";
import type { Victim } from "./victim.ts";

/** What each command, once it has been allowed, does to its victim. */

export interface Setting {
  state: RowState;
  victim: Victim;
  /** The card's rules. */
  ruleset: Ruleset;
  /** The victim's full vitality, in marks. */
  max: number;
  /** The world's time. */
  now: number;
}

type Draft = Omit<ReceiptDraft, "row" | "track" | "max">;

function woundOf(marks: number, burns: number, { victim, ruleset, max }: Setting) {
  const left = marksLeft(victim.ledger.tally, ruleset.track, max);
  const savable = ruleset.atZero === "save" && !victim.figure.monster;
  return { marks, burns: Math.min(marks, burns), fells: left > 0 && marks >= left, savable };
}

function consequences(impacts: readonly Impact[], { state: { row }, victim, now }: Setting) {
  const source = row.kind === "power" ? row.source : "";
  return { consequences: consequencesOf(impacts, { now, source, undrained: victim.undrained }) };
}

function apply({ amount }: Command & { type: "apply" }, setting: Setting): Draft {
  const { state, victim, ruleset, max } = setting;
  const { cost, harm } = state;
  const shares = { full: cost, half: halfOf(cost, ruleset), double: cost * 2 };
  const marks = typeof amount === "number" ? amount : shares[amount];
  if (amount === "half" && marks === 0) throw new Refusal("SHIELDS.Refusal.NoHalf");
  const more = consequences(harm.impacts, setting);
  if (cost === 0 && marks === 0) return { act: "affect", ...more };
  if (harm.marks >= 0)
    return { act: "wound", ...woundOf(marks, harm.burns < cost ? harm.burns : marks, setting), ...more };
  const healed = Math.min(marks, max - marksLeft(victim.ledger.tally, ruleset.track, max));
  return { act: "heal", marks, healed, ...more };
}

function resist({ saves: answers }: Command & { type: "resist" }, setting: Setting): Draft {
  const { state, victim, ruleset } = setting;
  const saves = state.harm.saving.map((impact, position): SaveResult => {
    const answer = answers[position];
    if (answer === undefined) throw new Refusal("SHIELDS.Refusal.Stale");
    if (typeof answer === "boolean") return { die: 0, made: answer };
    return { die: answer, made: answer >= saveNeeded(impact, victim.figure) };
  });
  // A spell's saves only settle what Apply will do.
  if (state.row.kind !== "attack") return { act: "resist", saves };
  const impacts = afterSaves(state.harm.saving, saves, ruleset);
  const wound = woundOf(Math.max(0, marksOf(impacts)), burnsOf(impacts), setting);
  return { act: "resist", saves, ...wound, ...consequences(impacts, setting) };
}

export function receiptDraftOf(command: Exclude<Command, { type: "aim" }>, setting: Setting): Draft {
  const { victim, ruleset } = setting;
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
    case "resist":
      return resist(command, setting);
    case "apply":
      return apply(command, setting);
  }
}
