import { expect, test } from "vitest";
import { atSize } from "../../../src/statblock/monster.ts";
import { attackCardsOf } from "../../../src/statblock/pasted.ts";
import { readStatBlocks } from "../../../src/statblock/read.ts";

const read = (fields: string) => readStatBlocks(`Thing: AC 5; HD 3; ${fields}`).monsters[0];
const warningsOf = ({ warnings }) => warnings.map(({ key }) => key.split(".").at(-1));
const cardsOf = (block) =>
  attackCardsOf(block)
    .map(({ attacks, name, damage, equipped }) => `${equipped ? "" : "or "}${attacks} ${name} ${damage}`)
    .join(", ");

test.each([
  ["Attacks: 2 claws/1 bite + 1 hug; Damage: 1d8/1d8/1d8 + 2d8", "2 claws 1d8, 1 bite 1d8, or 1 hug 2d8", []],
  ["Attacks: 1 bite + 2 rakes; Damage: 1-8 + 1-6/1-6", "1 bite 1d8, or 2 rakes 1d6", []],
  ["Att 1 × bite (1d6/2)", "1 bite 1d6", ["MoreDamage"]],
  ["Attacks: 2 claws/1 bite; Damage: 1-3 all + special", "2 claws 1d3, 1 bite 1d3", []],
  ["Attacks: 5-12 (1 per head); Damage: 1-10 each", "5  1d10", ["Count"]],
  ["Att 8 × tentacle (paralysis)", "8 tentacle 0", []],
  ["Att 1 × touch (energy drain)", "1 touch 0", []],
  ["Att 1 × tail or spines (2d4)", "1 tail 2d4, or 1 spines 2d4", []],
  ["Att 1 × stomp (1d4 × 5)", "1 stomp 5d4", ["Multiplied"]],
  ["Att [2 × claw (1d4), 1 × bite (2d8)] or breath", "2 claw 1d4, 1 bite 2d8", []],
  ["Atk bite (1 hp) + poison", "1 bite 1", []],
  ["Atk fist (2d6 + 1d4 heat)", "1 fist 2d6", ["MoreDamage"]],
])("%s is %s", (fields, cards, warnings) => {
  expect([cardsOf(read(fields)), warningsOf(read(fields))]).toEqual([cards, warnings]);
});

test.each([
  ["SV D8 W9 P10 B13 S12 (Dwarf 1)", [8, 9, 10, 13, 12]],
  ["Saves D10 R11 H12 B13 S14", [10, 11, 12, 13, 14]],
  ["Save 14", [14, 14, 14, 14, 14]],
  ["Save F3", []],
])("%s gives the saves %j", (fields, saves) => {
  expect(Object.values(read(fields).saves ?? {})).toEqual(saves);
});

test("saves as a class that cannot be worked out are not passed over in silence", () => {
  expect(warningsOf(read("Save MU7"))).toEqual(["SavesUnread"]);
});

test("a monster of several sizes keeps each of them", () => {
  const [ranged] = readStatBlocks("Hound: AC 4; HD 4 to 7; XP 100/200/300/400").monsters;
  expect(ranged.sizes.map((_, nth) => atSize(ranged, nth)).map(({ hitDice, xp }) => `${hitDice} ${xp}`)).toEqual([
    "4 100",
    "5 200",
    "6 300",
    "7 400",
  ]);
  const { monsters } = readStatBlocks(
    "Dust Spirit\n\nLesser\nAC 2, HD 8\n\nIntermediate\nAC 0, HD 12\n\nGreater\nAC -2, HD 16",
  );
  expect(monsters.map(({ name }) => name)).toEqual(["Dust Spirit"]);
  expect(atSize(monsters[0], 2)).toMatchObject({ name: "Dust Spirit, Greater", ac: -2, hitDice: "16" });
});

test("each size has its own saves, or none if they go by hit dice", () => {
  const [listed, ranged] = readStatBlocks(`Gust: AC 2, HD 8 / 12, SV D8 W9 P10 B10 S12 (8) / D6 W7 P8 B8 S10 (12)

Hound: AC 4, HD 3 to 7, Att 1 × bite (1d6), SV By HD, ML 9`).monsters;
  expect([listed.saves.death, atSize(listed, 1).saves.death]).toEqual([8, 6]);
  expect([ranged.saves, cardsOf(ranged)]).toEqual([null, "1 bite 1d6"]);
});

test("JSON is no stat block", () => {
  expect(readStatBlocks('{"name": "Ogre", "ac": 5, "hd": 4}').monsters).toEqual([]);
});
