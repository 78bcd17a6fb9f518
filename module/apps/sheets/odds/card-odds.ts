import { blowOf } from "../../../../src/attack/blow.ts";
import type { Figure } from "../../../../src/figure/figure.ts";
import { armorTable, type Striker } from "../../../../src/odds/armor-table.ts";
import { type AttackOdds, type BlowOdds, oddsOf } from "../../../../src/odds/attack.ts";
import { decimal, percent } from "../../../../src/odds/format.ts";
import { toNumber } from "../../../../src/odds/fraction.ts";
import type { Ruleset } from "../../../../src/ruleset/ruleset.ts";
import type { Job } from "../../../../src/util/job.ts";
import { t } from "../../../foundry/notify.ts";
import { columnName } from "../../../world/words.ts";

export interface Target {
  name: string;
  figure: Figure;
}

export const COLUMNS_ABREAST = 4;

/** A GM can give an armor type a longer name than its column has room for. */
const shortened = (name: string) => name.replace(/^(.{6}).{2,}$/u, "$1…");

/** One block of text in a card's slot. */
export interface Line {
  className: string;
  text: string;
}

const line = (className: string, text: string): Line => ({ className, text });

/**
 * The odds on a weapon card. A target takes the caption's line, so the card never changes height. The columns are set
 * with tabs, since laying out a table on each of ten cards slows a sheet's redraw by a quarter.
 */
export function* cardOdds(
  { attacker, weapon }: Required<Striker>,
  target: Target | null,
  ruleset: Ruleset,
  odds: BlowOdds,
): Job<Line[]> {
  const figuresOf = ({ hit, damagePerAttack }: AttackOdds) => ({
    hit: percent(toNumber(hit), 0),
    damage: decimal(toNumber(damagePerAttack), ruleset.track === "hits" ? 2 : 1),
  });
  const card: Line[] = [];
  if (target) {
    const blow = blowOf({ attacker, weapon, defender: target.figure }, ruleset);
    const figures = figuresOf(oddsOf(blow, yield* odds.distributionOf(blow)));
    card.push(line("lead targeted", t("SHIELDS.Odds.Card.Against", { name: target.name, ...figures })));
  } else card.push(line("lead", t("SHIELDS.Odds.Card.Caption")));
  const table = yield* armorTable(ruleset, { attacker, weapon }, odds);
  while (table.length > 0) {
    const abreast = table.splice(0, COLUMNS_ABREAST);
    const columns = abreast.map(figuresOf);
    const rows = (["hit", "damage"] as const).map((row) => columns.map((column) => column[row]).join("\t"));
    card.push(
      line("headings", abreast.map(({ armor }) => shortened(columnName(armor, ruleset))).join("\t")),
      line("figures", rows.join("\n")),
    );
  }
  return card;
}
