import { hitPointDice } from "../../src/dungeon/monster.ts";
import { roll } from "./plain.ts";

/** Nobody is asked to enter `blind` dice by hand. */
export async function rollHitPoints({ system }: Actor.OfType<"monster">, seenBy: { blind: boolean }) {
  const { rolls, total } = await roll(hitPointDice(system.figure.hitDice, system.hitDieSize), seenBy);
  return { rolls, hp: Math.max(1, total) };
}
