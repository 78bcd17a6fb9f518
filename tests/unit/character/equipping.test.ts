import { expect, test } from "vitest";
import { stowedOnArrival } from "../../../src/character/equipping.ts";
import { weaponInHand } from "../../../src/character/kit.ts";
import { presetNamed } from "../../../src/house-rules/presets.ts";
import { readAmount } from "../../../src/ruleset/tracks.ts";
import { readNumber } from "../../../src/util/typed-number.ts";

const item = (type, more = {}) => ({ type, equipped: true, hands: 1, broken: false, ...more });
const [leather, plate, shield, sword] = ["armor", "armor", "shield", "weapon"].map((type) => item(type));
const bow = item("weapon", { hands: 2 });

test("nothing that arrives displaces what is in use", () => {
  expect(stowedOnArrival([leather], [plate])).toEqual([plate]);
  expect(stowedOnArrival([shield], [bow, sword])).toEqual([bow]);
  expect(stowedOnArrival([bow], [shield])).toEqual([shield]);
  expect(stowedOnArrival([item("armor", { equipped: false }), item("shield", { broken: true })], [plate, bow])).toEqual(
    [],
  );
});

test("of what arrives together, the shield and the first suit are used", () => {
  const stowed = stowedOnArrival([], [bow, leather, plate, shield]);
  expect([bow, leather, plate, shield].map((each) => stowed.includes(each))).toEqual([true, false, true, false]);
});

test("a kit with a shield leaves its bow stowed, however dear", () => {
  const [longbow, spear] = [{ cost: 40, hands: 2 }, { cost: 5 }].map((system) => ({ type: "weapon", system }));
  const targe = { type: "shield", system: { cost: 15 } };
  expect(weaponInHand([spear, longbow])).toBe(longbow);
  expect(weaponInHand([longbow, spear, targe])).toBe(spear);
  expect(weaponInHand([longbow, targe])).toBeUndefined();
});

test("a number may be typed with its own unit, and no other", () => {
  const box = { label: "Share", min: 0, max: 100, whole: true, before: 50, unit: "%" };
  expect(["25%", "25 %", "+5%"].map((text) => readNumber(text, box))).toEqual([25, 25, 55]);
  expect(() => readNumber("25 gp", box)).toThrow("NotWhole");
});

test("an amount that is too great is refused with the limit", () => {
  expect(() => readAmount("100000", presetNamed("classic"))).toThrow(
    expect.objectContaining({ phrase: { key: "SHIELDS.Limit.BadAmount", data: { text: "100000", limit: "99999" } } }),
  );
});
