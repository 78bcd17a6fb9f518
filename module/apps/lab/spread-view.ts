import { range, sum } from "../../../src/util/numbers.ts";
import type { Cost } from "../../../src/odds/costs.ts";
import { percent } from "../../../src/odds/format.ts";
import { formatMarks, marksPerUnit, smallestStep } from "../../../src/ruleset/tracks.ts";
import { t } from "../../foundry/notify.ts";
import { amountOf } from "../../world/words.ts";
import { barChart } from "./charts.ts";
import { type Compared, withUnit } from "./rulesets.ts";
import type { Table } from "./tables.ts";

/** The chance of each amount of damage from one attack. */

type Spread = Compared & { costs: Cost[] };

/** Past this many bars, neighboring amounts share one. */
const MOST_BARS = 60;

function clustersOf({ ruleset, ink, costs }: Spread) {
  const [step, greatest] = [smallestStep(ruleset), costs.at(-1)?.cost ?? 0];
  const band = step * Math.max(1, Math.ceil(greatest / step / MOST_BARS));
  return range(0, Math.ceil(greatest / band)).map((at) => {
    const chance = sum(costs.filter(({ cost }) => Math.ceil(cost / band) === at).map((cost) => cost.chance));
    const from = band > step && at > 0 ? `${formatMarks((at - 1) * band + step, ruleset.track)}–` : "";
    const title = `${from}${amountOf(at * band, ruleset.track)}: ${percent(chance)}`;
    return { label: formatMarks(at * band, ruleset.track), bars: [{ ink, value: chance * 100, title }] };
  });
}

function tableOf(spreads: Spread[], armor: string): Table {
  const amounts = new Map<number, { name: string; chances: string[] }>();
  for (const [column, { ruleset, costs }] of spreads.entries()) {
    for (const { cost, chance } of costs) {
      const amount = cost / marksPerUnit(ruleset.track);
      const row = amounts.get(amount) ?? { name: formatMarks(cost, ruleset.track), chances: spreads.map(() => "–") };
      row.chances[column] = percent(chance, 2);
      amounts.set(amount, row);
    }
  }
  return {
    id: "spread",
    caption: t("SHIELDS.Odds.Attacks.SpreadCaption", { armor }),
    headings: [t("SHIELDS.Odds.Column.Damage"), ...spreads.map(withUnit)],
    groups: [...amounts].sort(([a], [b]) => a - b).map(([, { name, chances }]) => ({ name, rows: [chances] })),
  };
}

export function spreadView(spreads: Spread[], armor: string) {
  const drawn = spreads.map((spread) => ({ title: withUnit(spread), clusters: clustersOf(spread) }));
  const reach = Math.max(
    ...drawn.flatMap(({ clusters }) => clusters.flatMap(({ bars }) => bars.map(({ value }) => value))),
  );
  return {
    table: tableOf(spreads, armor),
    charts: drawn.map(({ title, clusters }) => barChart(title, clusters, { unit: "%", reach })),
  };
}
