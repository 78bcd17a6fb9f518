import { attackCardsOf, hitPointsOf } from "../../../src/statblock/pasted.ts";
import { readHitDice } from "../../../src/figure/hit-dice.ts";
import type { Answer, StatBlock } from "../../../src/statblock/stat-block.ts";
import { say, t } from "../../foundry/notify.ts";
import { attackName, notesOf } from "./actor-data.ts";
import { type Draft, EDITABLE } from "./draft.ts";

export const ANSWERS: Record<"Armor" | "HitDie", Answer[]> = {
  Armor: ["descending", "ascending", "basic-fantasy"],
  HitDie: ["d6", "d8"],
};

function attacksOf(block: StatBlock): string {
  const described = attackCardsOf(block).map((card) => {
    const damage = card.damage === "0" ? "" : card.damage || t("SHIELDS.Paste.PlainDamage");
    const attack = `${attackName(card)} (${[damage, card.effect].filter(Boolean).join(", ")})`;
    const counted = card.attacks > 1 ? `${card.attacks} × ${attack}` : attack;
    return card.equipped ? counted : t("SHIELDS.Convert.Alternative", { attack: counted });
  });
  return described.join(", ");
}

function factsOf(draft: Draft) {
  const { block } = draft;
  const hp = draft.faultOf("hitDice") ? block.hitPoints[0] : hitPointsOf(block, readHitDice(draft.text("hitDice")));
  const facts = {
    "SHIELDS.Sheet.Attacks": attacksOf(block),
    "SHIELDS.Track.hp.Name": hp,
    "SHIELDS.Field.move": block.move.inches ?? block.move.printed,
    "SHIELDS.Field.morale": block.morale,
    "SHIELDS.Field.numberAppearing": block.numberAppearing,
    "SHIELDS.Field.alignment": block.alignment,
    "SHIELDS.Field.treasure": block.treasure,
    "SHIELDS.Field.xp": block.xp,
  };
  return Object.entries(facts).flatMap(([key, value]) => ((value ?? "") === "" ? [] : [{ label: t(key), value }]));
}

export function draftView(draft: Draft, at: number) {
  const { block, corrections } = draft;
  const faults = EDITABLE.map((field) => draft.faultOf(field));
  return {
    at,
    title: draft.text("name").trim() || t("SHIELDS.Paste.Unnamed"),
    wanted: corrections.wanted,
    fields: EDITABLE.map((field, index) => ({
      field,
      label: t(field === "name" ? "SHIELDS.Sheet.Name" : `SHIELDS.Field.${field}`),
      value: draft.text(field),
      invalid: Boolean(faults[index]),
    })),
    faults: faults.flatMap((fault) => (fault ? [say(fault)] : [])),
    doubts: draft.doubts.map(say),
    facts: factsOf(draft),
    guesses: block.guesses.map(({ question, answer, options }) => ({
      question: say(question),
      options: options.map((option) => ({ ...option, label: say(option.label), selected: option.answer === answer })),
    })),
    notes: notesOf(block),
  };
}

/** The questions that several monsters leave open, to be answered for all of them at once. */
export function sharedGuesses(drafts: Draft[]) {
  const given = drafts.flatMap(({ block }) => block.guesses.map(({ answer }) => answer));
  return Object.entries(ANSWERS).flatMap(([question, answers]) => {
    const asked = given.filter((answer) => answers.includes(answer));
    const options = answers.map((answer) => ({
      answer,
      label: t(`SHIELDS.Paste.Answer.${answer}`),
      selected: asked.every((each) => each === answer),
    }));
    const label = t(`SHIELDS.Paste.ForAll.${question}`, { count: asked.length });
    return asked.length > 1 ? [{ question, label, options, mixed: !options.some(({ selected }) => selected) }] : [];
  });
}
