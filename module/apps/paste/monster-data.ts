import { readHitDice } from "../../../src/figure/hit-dice.ts";
import { keyedPowers } from "../../../src/figure/power.ts";
import { hitPointsOf, withinLimit } from "../../../src/statblock/pasted.ts";
import { powersOf, specialPowersOf } from "../../../src/statblock/powers.ts";
import type { StatBlock } from "../../../src/statblock/stat-block.ts";
import { icon } from "../../foundry/system.ts";
import { capitalized } from "./attack-rows.ts";
import type { Draft } from "./draft.ts";
import { type Catalog, itemData, picturesOf } from "./imported-data.ts";
import { asHtml, cleanHtml, notesHtml } from "./notes.ts";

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

const iconOf = (name: string) =>
  icon(Object.entries(ICONS).find(([, words]) => words.test(name))?.[0] ?? "claw-slashes");

function weaponsData({ cards, notes }: ReturnType<Draft["finished"]>, { imported }: Draft) {
  return cards.flatMap(({ origin, ...whole }) => {
    const source = imported?.items.find(({ type, name }) => type === "weapon" && name === origin);
    return withinLimit(whole).map(({ name, inflicts, ...card }) => ({
      name,
      type: "weapon",
      img: source?.img || iconOf(name),
      system: {
        ...source?.system,
        ...card,
        description: cleanHtml(source?.description ?? ""),
        natural: true,
        powers: keyedPowers(powersOf({ ...card, inflicts }, notes)),
      },
    }));
  });
}

/** A breath whose damage or effect is printed. Any other is only a line of the notes. */
function specialsData({ attacks, notes }: StatBlock) {
  return attacks.flatMap((attack) => {
    const powers = attack.kind === "special" ? specialPowersOf(attack, notes) : [];
    const system = { powers: keyedPowers(powers), description: asHtml(attack.effect) };
    return powers.length > 0
      ? [{ name: capitalized(attack.name), type: "power", img: iconOf(attack.name), system }]
      : [];
  });
}

export function monsterData(
  draft: Draft,
  catalog: Catalog,
  { stray, alwaysRoll }: { stray: string; alwaysRoll: boolean },
) {
  const block = draft.finished();
  const { name, ac, hitDice, hitDieSize, morale, move, numberAppearing, count, alignment, treasure, xp, tags } = block;
  const carried = draft.imported?.items.filter(({ type }) => type !== "weapon") ?? [];
  const items = [
    ...weaponsData(block, draft),
    ...specialsData(block),
    ...carried.map((item) => itemData(item, catalog)),
  ];
  return {
    name,
    type: "monster" as const,
    ...picturesOf(draft.imported),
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
      saves: block.saves ?? {},
      tags,
      undead: tags.includes("undead"),
      defenses: { harmedOnlyBy: block.harmedOnlyBy },
      regeneration: { amount: block.regenerates ?? 0, except: block.regeneratesExcept },
      notes: notesHtml(block, draft.imported) + asHtml(stray),
    },
    items: items.map((item, sort) => ({ ...item, sort })),
  };
}
