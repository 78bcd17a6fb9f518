import { expect, test } from "vitest";
import { drawShots } from "../../../src/attack/ammunition.ts";

const PILES = [
  { id: "rope", ammunition: "", quantity: 1 },
  { id: "empty", ammunition: "arrows", quantity: 0 },
  { id: "quiver", ammunition: "Arrows ", quantity: 2 },
  { id: "bolts", ammunition: "bolts", quantity: 30 },
  { id: "spares", ammunition: "arrows", quantity: 3 },
];

const shots = (count, kind) => Array.from({ length: count }, () => kind);

test.each([
  [["arrows"], { quiver: 1 }],
  [shots(2, "arrows"), { quiver: 0 }],
  [shots(5, "arrows"), { quiver: 0, spares: 0 }],
  [["arrows", "bolts", " ARROWS", "", "Arrows"], { quiver: 0, spares: 2, bolts: 29 }],
  [["", " "], {}],
])("blows that shoot %j leave %j", (kinds, left) => {
  const { drawn } = drawShots(PILES, kinds);
  expect(Object.fromEntries(drawn.map(({ id, quantity }) => [id, quantity]))).toEqual(left);
});

test.each([
  [["bolts", "Stones"], { kind: "Stones", needed: 1, left: 0 }],
  [[...shots(3, "arrows"), ...shots(3, "Arrows")], { kind: "arrows", needed: 6, left: 5 }],
])("blows that shoot %j are short: %j", (kinds, short) => {
  expect(drawShots(PILES, kinds)).toEqual({ short });
});
