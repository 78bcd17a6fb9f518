import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { duelOdds, MAX_DUEL_VITALITY } from "../src/odds/duel.ts";
import { presetNamed } from "../src/house-rules/presets.ts";
import bridge from "../tests/expected/bridge-duel.json";
import { bridgeDuel, hero } from "../tests/unit/odds/fighters.ts";
import { timeOf } from "./timing.ts";

const ESTIMATED_FROM = 100_000;
const FIGHTS_TIMED = 1000;

const roll = (notation: string) => new DiceRoll(notation).total;

/** The bridge duel as one would script it with a dice library. True if the spear fighter is left standing. */
function rolledDuel(): boolean {
  let [spear, keeper] = [bridge.spearFighter.hp, bridge.bridgeKeeper.hp];
  while (spear > 0 && keeper > 0) {
    const lead = roll("1d6+3") - roll("1d6-1");
    const thrust = () => (roll("1d20+6") > 10 ? Math.max(0, roll("1d8+3") - roll("1d6-1")) : 0);
    const slash = () => (roll("1d20+1") > 13 ? Math.max(0, roll("1d8+2") - roll("1d3-1")) : 0);
    if (lead >= 0) keeper -= thrust();
    if (lead <= 0 || keeper > 0) spear -= slash();
    if (lead < 0 && spear > 0) keeper -= thrust();
  }
  return spear > 0;
}

/** Two shield-bearers with saves against death: the most states that a duel has. */
function evenDuel(rolledHp: number) {
  const ruleset = { ...presetNamed("one-roll"), shield: "both", atZero: "save" } as const;
  const fighter = hero(ruleset, { rolledHp });
  return () => duelOdds(fighter, fighter, ruleset);
}

function megabytesHeld(): number {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

export default async function () {
  const before = megabytesHeld();
  evenDuel(MAX_DUEL_VITALITY)();
  const grown = Math.max(0, megabytesHeld() - before);

  const duel = bridgeDuel();
  const exact = timeOf(() => duelOdds(...duel), 200);
  const estimate = timeOf(rolledDuel, FIGHTS_TIMED) * ESTIMATED_FROM;
  const wins = Array.from({ length: FIGHTS_TIMED }, rolledDuel).filter(Boolean).length;
  const [small, medium, limit] = [
    timeOf(evenDuel(20), 50),
    timeOf(evenDuel(200), 5),
    timeOf(evenDuel(MAX_DUEL_VITALITY), 1),
  ];
  return [
    { name: "Exact bridge duel", value: exact, unit: "ms" },
    {
      name: "Rolled bridge duels won by the spear",
      value: (100 * wins) / FIGHTS_TIMED,
      unit: "%",
      atLeast: 89,
      atMost: 97,
    },
    { name: "100,000 rolled duels, against the exact one", value: estimate / exact, unit: "×", atLeast: 1000 },
    { name: "Duel at 200 hp each, against 20", value: medium / small, unit: "×", atMost: 100 },
    {
      name: `Duel at ${MAX_DUEL_VITALITY} hp each, against 200`,
      value: limit / medium,
      unit: "×",
      atMost: (MAX_DUEL_VITALITY / 200) ** 2,
    },
    { name: `Duel at ${MAX_DUEL_VITALITY} hp each`, value: limit, unit: "ms" },
    { name: `Memory taken by the duel at ${MAX_DUEL_VITALITY} hp`, value: grown, unit: "MB", atMost: 100 },
  ];
}
