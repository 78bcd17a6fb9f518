import fc from "fast-check";
import { expect, test } from "vitest";
import { say } from "../../../cli/words.ts";
import { parseFormula } from "../../../src/util/formula.ts";
import { parseHitDice } from "../../../src/figure/hit-dice.ts";
import { readStatBlocks } from "../../../src/statblock/read.ts";
import { printedMonster } from "./made-up.ts";

const RUNS = { seed: 1974, numRuns: 500 };

const wrapped = (text: string, width: number) =>
  text.replace(new RegExp(`(.{1,${width}})(?: |$)\n?`, "gm"), "$1\n").trimEnd();

const DAMAGE: ((text: string) => string)[] = [
  (text) => text.replaceAll("fi", "ﬁ").replaceAll("fl", "ﬂ"),
  (text) => text.replace(/-(?=\d)/g, "–"),
  (text) => text.replaceAll("'", "’").replace("1/2", "½"),
  (text) => text.replace(/\.$/, ""),
  (text) => text.replace("paralysis", "para-\nlysis").replace("disease", "dis-\nease"),
  (text) => `\ufeff${text.replaceAll(" ", "\u00a0").replaceAll(":", ":\u200e")}`,
  (text) => text.replaceAll("\n", "\r\n"),
];

test("any run of blocks, whatever stands between them, gives the monsters that were printed", () => {
  fc.assert(
    fc.property(fc.array(printedMonster, { minLength: 1, maxLength: 6 }), (blocks) => {
      const { monsters } = readStatBlocks(blocks.map(({ text, after }) => text + after).join(""));
      const read = monsters.map(({ name, ac, hitDice, morale, attacks }) => ({
        name,
        ac,
        hitDice,
        morale,
        damage: attacks[0]?.damage,
      }));
      expect(read).toEqual(blocks.map(({ monster }) => ({ ...monster })));
    }),
    RUNS,
  );
});

test("a block wrapped and damaged by a PDF is the same monster", () => {
  fc.assert(
    fc.property(printedMonster, fc.integer({ min: 24, max: 80 }), fc.subarray(DAMAGE), ({ text }, width, damage) => {
      const damaged = damage.reduce((so, far) => far(so), wrapped(text, width));
      expect(readStatBlocks(damaged)).toEqual(readStatBlocks(text));
    }),
    RUNS,
  );
});

test("the wide spaces of justified text make no columns", () => {
  const figuresOf = (text: string) =>
    readStatBlocks(text).monsters.map(({ name, ac, hitDice, morale, attacks }) => [name, ac, hitDice, morale, attacks]);
  fc.assert(
    fc.property(printedMonster, ({ text }) => {
      expect(figuresOf(text.replaceAll(" ", "  "))).toEqual(figuresOf(text));
    }),
    RUNS,
  );
});

test("no word of a description is lost, wherever it stands", () => {
  fc.assert(
    fc.property(printedMonster, fc.nat(), ({ text }, place) => {
      const lines = text.split("\n");
      const paste = lines.toSpliced(place % (lines.length + 1), 0, "It smells of quinces.").join("\n");
      expect(JSON.stringify(readStatBlocks(paste))).toContain("It smells of quinces");
    }),
    RUNS,
  );
});

const WORDS = ["AC ", "HD ", "hp ", "Att ", "D ", "ML ", "Name,AC,HD\n", " or ", "d", "Imp"];
const SCRAPS = '\n\n\t,;:|()[]*"#/-+×½ '.split("").concat(WORDS);
const noise = fc
  .array(
    fc.oneof(
      fc.constantFrom(...SCRAPS),
      fc.nat(12).map(String),
      fc.nat().map(String),
      fc.string({ unit: "binary", maxLength: 2 }),
    ),
    { size: "medium" },
  )
  .map((scraps) => scraps.join(""));
const mangled = fc
  .tuple(printedMonster, fc.nat(200), fc.nat(9), noise)
  .map(([{ text }, at, cut, scraps]) => text.slice(0, at) + scraps.slice(0, 12) + text.slice(at + cut));

test("whatever is pasted, every monster is valid and every gap is named", () => {
  fc.assert(
    fc.property(fc.oneof(noise, mangled), (text) => {
      const { monsters, warnings } = readStatBlocks(text);
      expect(warnings.length > 0).toBe(monsters.length === 0);
      for (const { ac, hitDice, attacks, morale, warnings: gaps } of monsters) {
        const said = gaps.map(say).join(" ");
        expect(ac === null ? said.includes("(AC) is missing") : Number.isInteger(ac)).toBe(true);
        expect(hitDice === null ? said.includes("(HD) are missing") : parseHitDice(hitDice)).toBeTruthy();
        expect(morale === null || (morale >= 2 && morale <= 12)).toBe(true);
        for (const { damage, count } of attacks)
          expect(count >= 1 && (damage === null || parseFormula(damage))).toBeTruthy();
      }
    }),
    { ...RUNS, numRuns: 5000 },
  );
});
