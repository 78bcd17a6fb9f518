import { t } from "../foundry/notify.ts";

/** Dice as faces, drawn on a square of 100. */

const PIPS = { 1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8] };

const OUTLINES: Record<number, string> = {
  4: "50,4 98,92 2,92",
  8: "50,2 98,50 50,98 2,50",
  10: "50,2 97,42 88,74 50,98 12,74 3,42",
  12: "50,3 97,38 79,95 21,95 3,38",
  20: "50,2 93,26 93,74 50,98 7,74 7,26",
};
const OCTAGON = "30,3 70,3 97,30 97,70 70,97 30,97 3,70 3,30";

export function dieView(sides: number, face: number) {
  const cells = sides === 6 ? Object.values(PIPS)[face - 1] : undefined;
  return {
    face,
    label: t("SHIELDS.Card.Die", { sides, face }),
    pips: cells?.map((cell) => ({ x: 28 + 22 * (cell % 3), y: 28 + 22 * Math.floor(cell / 3) })),
    outline: OUTLINES[sides] ?? OCTAGON,
    baseline: sides === 4 ? 80 : sides === 12 ? 70 : 66,
  };
}

export function rollsView(rolls: readonly Roll[]) {
  return rolls
    .flatMap((roll) => roll.dice)
    .flatMap(({ faces, results }) => results.map(({ result }) => dieView(faces ?? 0, result)));
}
