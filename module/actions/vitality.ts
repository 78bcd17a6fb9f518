import { Refusal } from "../../src/util/phrase.ts";
import { formatMarks, marksPerUnit, readAmount, smallestStep } from "../../src/ruleset/tracks.ts";
import { plainNotation } from "../../src/util/typed-text.ts";
import type { FigureModel } from "../data/figure.ts";
import { currentRuleset } from "../world/ruleset.ts";

/** A number sets vitality, and one with a sign changes it, as on a token's bar. */
export async function typeVitality(stats: FigureModel, text: string): Promise<void> {
  const [sign] = plainNotation(text);
  const isChange = sign === "+" || sign === "-";
  const marks = readAmount(isChange ? text.trim().slice(1) : text, currentRuleset());
  const gain = isChange ? (sign === "+" ? marks : -marks) : marks - stats.marks.left;
  if (!isChange && marks > stats.marks.max) {
    throw new Refusal("SHIELDS.Refusal.AboveMaximum", {
      text,
      max: formatMarks(stats.marks.max, currentRuleset().track),
    });
  }
  if (gain <= 0 && stats.ledger.tally.down?.saveOn) return stats.forgoSave();
  if (gain !== 0) await stats.enter({ act: gain > 0 ? "heal" : "wound", marks: Math.abs(gain) });
}

export async function typeMaximum({ parent }: FigureModel, text: string): Promise<void> {
  const ruleset = currentRuleset();
  const marks = readAmount(text, ruleset);
  if (marks === 0 || marks % marksPerUnit(ruleset.track) !== 0)
    throw new Refusal("SHIELDS.Refusal.BadMaximum", { text });
  await parent.update({ system: { vitality: { max: marks / smallestStep(ruleset) } } });
}
