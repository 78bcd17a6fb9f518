import { parseArgs } from "node:util";
import { allMethods } from "../../src/methods/registry.ts";
import { decimal, percent } from "../../src/odds/format.ts";
import { formatFraction, toNumber } from "../../src/odds/fraction.ts";
import { tableOdds, tableRows } from "../../src/odds/table.ts";
import { asMarkdown } from "../../src/odds/text-table.ts";
import { Refusal } from "../../src/util/phrase.ts";
import { plainNotation } from "../../src/util/typed-text.ts";
import type { Command } from "../command.ts";
import { say } from "../words.ts";

const HEADINGS: Record<string, string> = {
  target: "SHIELDS.Odds.Column.Target",
  attackSkill: "SHIELDS.Odds.Column.AttackSkill",
  defenseSkill: "SHIELDS.Odds.Column.DefenseSkill",
  armor: "SHIELDS.Odds.Column.Armor",
};
const ODDS_HEADINGS = ["SHIELDS.Odds.Column.Hit", "SHIELDS.Odds.Column.PerAttack", "SHIELDS.Odds.Column.PerHit"];

export const command: Command = {
  help: "SHIELDS.Odds.Cli.OddsHelp",
  run(args) {
    const { values, positionals } = parseArgs({
      args: withTargetsJoined(args),
      options: { targets: { type: "string" }, json: { type: "boolean" } },
      allowPositionals: true,
    });
    const ids = allMethods().map(({ id }) => id);
    const [name, known] = [positionals[0], ids.join(", ")];
    if (name === undefined || positionals.length > 1) throw new Refusal("SHIELDS.Odds.Cli.OneMethod", { known });
    const method = ids.find((id) => id === plainNotation(name));
    if (!method) throw new Refusal("SHIELDS.Odds.Cli.UnknownMethod", { name, known });
    console.log((values.json ? asJson : printedTable)(method, values.targets));
  },
};

/** `parseArgs` would take a negative AC for a flag. */
function withTargetsJoined(args: string[]): string[] {
  const at = args.findIndex((word, index) => word === "--targets" && /^-\d/.test(args[index + 1] ?? ""));
  return at < 0 ? args : args.toSpliced(at, 2, `--targets=${args[at + 1]}`);
}

function asJson(method: string, targets?: string): string {
  const rows = tableRows(method, targets).map((row) => {
    const odds = Object.entries(tableOdds(method, row)).map(([name, exact]) => [name, formatFraction(exact)]);
    return { ...row, ...Object.fromEntries(odds) };
  });
  return JSON.stringify(rows, null, 2);
}

export function printedTable(method: string, targets?: string): string {
  const rows = tableRows(method, targets);
  const headings = [...Object.keys(rows[0] ?? {}).map((name) => HEADINGS[name] ?? name), ...ODDS_HEADINGS];
  const body = rows.map((row) => {
    const { hit, damagePerAttack, damagePerHit } = tableOdds(method, row);
    const damage = [damagePerAttack, damagePerHit].map((mean) => decimal(toNumber(mean)));
    return [...Object.values(row).map(String), percent(toNumber(hit), 2), ...damage];
  });
  return asMarkdown([headings.map((key) => say({ key })), ...body]);
}
