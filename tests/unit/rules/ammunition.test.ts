import { expect, test } from "vitest";
import { drawShots } from "../../../src/attack/ammunition.ts";

const PILES = [
  { id: "rope", ammunition: "", quantity: 1 },
  { id: "empty", ammunition: "arrows", quantity: 0 },
  { id: "quiver", ammunition: "Arrows ", quantity: 2 },
  { id: "bolts", ammunition: "bolts", quantity: 30 },
  { id: "spares", ammunition: "arrows", quantity: 3 },
];

test.each([
  ["arrows", 1, { quiver: 1 }, 0],
  [" ARROWS", 3, { quiver: 0, spares: 2 }, 0],
  ["arrows", 5, { quiver: 0, spares: 0 }, 0],
  ["arrows", 7, { quiver: 0, spares: 0 }, 2],
  ["stones", 1, {}, 1],
  ["", 1, {}, 0],
  [" ", 1, {}, 0],
])("a weapon that shoots %j, %i times, leaves %j and is %i short", (kind, shots, left, missing) => {
  const { drawn, short } = drawShots(PILES, kind, shots);
  expect(Object.fromEntries(drawn.map(({ id, quantity }) => [id, quantity]))).toEqual(left);
  expect(short).toBe(missing);
});
