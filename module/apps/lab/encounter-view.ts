import type { Tally } from "../../../src/odds/encounter.ts";
import { estimateOf } from "../../../src/odds/estimate.ts";
import { decimal, percent } from "../../../src/odds/format.ts";
import { MAX_MELEE_ROUNDS } from "../../../src/odds/melee.ts";
import { t } from "../../foundry/notify.ts";
import { headings, type Table } from "./tables.ts";

export interface Tallied {
  name: string;
  ink: number;
  tally: Tally;
}

const OUTCOMES = [
  { outcome: "victory", title: "SHIELDS.Odds.Encounter.Victory" },
  { outcome: "anyDeath", title: "SHIELDS.Odds.Encounter.AnyDeath" },
  { outcome: "wipe", title: "SHIELDS.Odds.Encounter.Wipe" },
] as const;

function estimateView(times: number, fights: number) {
  const { chance, low, high } = estimateOf(times, fights);
  return {
    figure: percent(chance),
    interval: t("SHIELDS.Odds.Encounter.Interval", { low: percent(low), high: percent(high) }),
    chance: chance * 100,
    low: low * 100,
    high: high * 100,
  };
}

function rowOf(tally: Tally): string[] {
  const { fights } = tally;
  return [
    ...OUTCOMES.map(({ outcome }) => t("SHIELDS.Odds.Encounter.Estimate", estimateView(tally[outcome], fights))),
    decimal(tally.deaths / fights),
    decimal(tally.rounds / fights, 1),
    String(fights),
  ];
}

export function encounterView(all: Tallied[], caption: string) {
  const tallied = all.filter(({ tally }) => tally.fights > 0);
  const encounter: Table = {
    id: "encounter",
    caption,
    headings: headings(
      ...OUTCOMES.map(({ title }) => title),
      "SHIELDS.Odds.Column.Deaths",
      "SHIELDS.Odds.Column.Rounds",
      "SHIELDS.Odds.Encounter.Fights",
    ),
    groups: tallied.map(({ name, tally }) => ({ name, rows: [rowOf(tally)] })),
  };
  return {
    tables: { encounter },
    outcomes: OUTCOMES.map(({ outcome, title }) => ({
      title: t(title),
      estimates: tallied.map(({ name, ink, tally }) => ({ name, ink, ...estimateView(tally[outcome], tally.fights) })),
    })),
    undecided: tallied
      .filter(({ tally }) => tally.undecided > 0)
      .map(({ name, tally: { undecided, fights } }) =>
        t("SHIELDS.Odds.Encounter.Undecided", { name, share: percent(undecided / fights), limit: MAX_MELEE_ROUNDS }),
      ),
  };
}
