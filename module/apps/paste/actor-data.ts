import { type AttackCard, attackCardsOf, hitPointsOf, withinLimit } from "../../../src/statblock/pasted.ts";
import { readHitDice } from "../../../src/figure/hit-dice.ts";
import type { StatBlock } from "../../../src/statblock/stat-block.ts";
import { t } from "../../foundry/notify.ts";
import { icon } from "../../foundry/system.ts";
import type { WholeBlock } from "./draft.ts";

/** Pictures for the commonest attacks, by the words that stat blocks use for them. */
const ICONS = {
  fangs: /bite|fang|jaw/i,
  "bull-horns": /gore|horn|tusk/i,
  "scorpion-tail": /sting/i,
  "spiked-tail": /tail/i,
  punch: /fist|slam/i,
  "skeletal-hand": /touch/i,
  "evil-eyes": /gaze|eye/i,
  "poison-cloud": /breath|spit|spray/i,
  "bow-arrow": /bow|arrow/i,
  "wood-club": /club/i,
  "spear-hook": /spear/i,
  broadsword: /weapon|sword/i,
};

export function attackName({ name }: AttackCard): string {
  return name.replace(/^./u, (first) => first.toUpperCase()) || t("SHIELDS.Paste.Attack");
}

/** All that was printed and has no field on the sheet, as plain text. */
export function notesOf({ notes, save, move, hitPoints, count }: StatBlock): string {
  const kept = [
    count !== null && t("SHIELDS.Paste.Note.Count", { count }),
    hitPoints.length > 1 && t("SHIELDS.Paste.Note.HitPoints", { printed: hitPoints.join(", ") }),
    move.inches !== null && /[a-z/,]/i.test(move.printed) && t("SHIELDS.Paste.Note.Move", { printed: move.printed }),
    save && t("SHIELDS.Paste.Note.Save", { printed: save }),
    notes,
  ];
  return kept.filter(Boolean).join("\n");
}

const asHtml = (text: string) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => `<p>${foundry.utils.escapeHTML(line)}</p>`)
    .join("");

function weaponData(card: AttackCard, sort: number) {
  const { name: _name, ...system } = card;
  return {
    name: attackName(card),
    type: "weapon" as const,
    img: icon(Object.entries(ICONS).find(([, words]) => words.test(card.name))?.[0] ?? "claw-slashes"),
    sort,
    system: { ...system, natural: true },
  };
}

export function actorData(block: WholeBlock, { stray, alwaysRoll }: { stray: string; alwaysRoll: boolean }) {
  const { name, ac, hitDice, hitDieSize, morale, move, numberAppearing, count, alignment, treasure, xp } = block;
  return {
    name,
    type: "monster" as const,
    system: {
      ac,
      hitDice,
      hitDieSize,
      hp: hitPointsOf(block, readHitDice(hitDice)),
      rollsHp: alwaysRoll || block.hitPoints.length !== 1,
      morale,
      move: String(move.inches ?? move.printed),
      numberAppearing: numberAppearing || String(count ?? ""),
      alignment,
      treasure,
      xp,
      notes: asHtml(`${notesOf(block)}\n${stray}`),
    },
    items: attackCardsOf(block).flatMap(withinLimit).map(weaponData),
  };
}
