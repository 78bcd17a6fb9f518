import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { plainFigure } from "../src/figure/figure.ts";
import { weaponFrom } from "../src/figure/weapon.ts";
import { readRuleset } from "../src/house-rules/check.ts";
import { compile } from "../src/methods/language/compile.ts";
import { recipes } from "../src/methods/recipes.ts";
import { allMethods, registerMethod } from "../src/methods/registry.ts";
import { armorTable } from "../src/odds/armor-table.ts";
import { formatFraction, toNumber } from "../src/odds/fraction.ts";
import { rulesetFor } from "../src/odds/table.ts";
import { finish } from "../src/util/job.ts";
import { sum } from "../src/util/numbers.ts";
import type { Row } from "./report.ts";
import { ROLLED_ATTACKS } from "./rolled-attacks.ts";
import { timeOf } from "./timing.ts";

/** Each recipe's and method's table for the four armors, beside a simulation and beside icepool. */

const ESTIMATED_FROM = 100_000;
const WARM_UP = 300;
const ATTACKS_TIMED = 4000;

function rulesets() {
  const methods = allMethods().map(({ id }) => [id, rulesetFor(id)] as const);
  const written = [...recipes(({ key }) => key.slice(-30))].map(([id, definition]) => {
    registerMethod(compile(id, definition));
    return [id, readRuleset({ method: id })] as const;
  });
  return [...written, ...methods];
}

/** The time to simulate a table. The simulation must come near the exact damage, or it is of another rule. */
function simulationTime(id: string, meanDamage: number): number {
  const damages: number[] = [];
  const each = timeOf(() => damages.push(ROLLED_ATTACKS[id](damages.length % 4)), ATTACKS_TIMED, 2);
  const rolled = sum(damages) / damages.length;
  assert(Math.abs(rolled - meanDamage) < 0.15, `${id} rolls ${rolled} damage, and should roll ${meanDamage}`);
  return each * ESTIMATED_FROM;
}

function icepoolTables(ids: string[]) {
  const folder = process.env.ICEPOOL;
  if (!folder) return null;
  return JSON.parse(execFileSync("python3", ["-B", "bench/icepool_tables.py", folder, ...ids], { encoding: "utf8" }));
}

export default function (): Row[] {
  const tables = rulesets().map(([id, ruleset]) => {
    const attacker = { ...plainFigure("none", ruleset), hitDice: { count: 3, modifier: 0 } };
    const weapon = weaponFrom({}, ruleset);
    // No odds are remembered from one table to the next.
    const workOut = () => finish(armorTable(ruleset, { attacker, weapon }));
    const first = timeOf(workOut, 1, 1);
    return { id, workOut, first, rows: workOut() };
  });
  for (let turn = 0; turn < WARM_UP; turn++) for (const { workOut } of tables) workOut();
  const times = tables.map(({ workOut }) => timeOf(workOut, 5, 20));
  const simulated = tables.map(({ id, rows }) =>
    simulationTime(id, sum(rows.map(({ damagePerAttack }) => toNumber(damagePerAttack))) / 4),
  );
  const results: Row[] = [
    ...tables.map(({ id }, at) => ({ name: `Table for ${id}`, value: times[at], unit: "ms" })),
    {
      name: "100,000 rolled attacks against a table, at the least",
      value: Math.min(...simulated.map((time, at) => time / times[at])),
      unit: "×",
      atLeast: 20,
    },
    {
      name: "The same against a rule's first table, before the engine's code is optimized",
      value: Math.min(...simulated.map((time, at) => time / tables[at].first)),
      unit: "×",
      atLeast: 20,
    },
  ];

  const icepool = icepoolTables(tables.map(({ id }) => id));
  if (!icepool) {
    console.warn(
      "  Skipped icepool. To include it, set ICEPOOL to the src folder of a copy of HighDiceRoller/icepool.",
    );
    return results;
  }
  const ratios = tables.map(({ id, rows }, at) => {
    const exact = rows.map(({ hit, damagePerAttack, damagePerHit }) =>
      [hit, damagePerAttack, damagePerHit].map(formatFraction),
    );
    assert.deepEqual(icepool.tables[id].rows, exact, `icepool has other odds for ${id}`);
    return {
      name: `icepool ${icepool.version} against us, for ${id}`,
      value: icepool.tables[id].ms / times[at],
      unit: "×",
      atLeast: 1,
    };
  });
  const median = ratios.map(({ value }) => value).sort((a, b) => a - b)[Math.floor(ratios.length / 2)];
  return [...results, ...ratios, { name: "icepool against us, in the median", value: median, unit: "×", atLeast: 10 }];
}
