import { blowOf } from "../../../../src/attack/blow.ts";
import type { Figure } from "../../../../src/figure/figure.ts";
import { oddsOf } from "../../../../src/odds/attack.ts";
import { armorsFor, wearerOf } from "../../../../src/odds/columns.ts";
import { decimal, percent } from "../../../../src/odds/format.ts";
import { toNumber } from "../../../../src/odds/fraction.ts";
import type { Ruleset } from "../../../../src/ruleset/ruleset.ts";
import type { Weapon } from "../../../../src/figure/weapon.ts";
import { t } from "../../../foundry/notify.ts";
import { columnName } from "../../../world/words.ts";

export interface Target {
  name: string;
  figure: Figure;
}

export const COLUMNS_ABREAST = 4;

/** A GM can give an armor type a longer name than its column has room for. */
const shortened = (name: string) => name.replace(/^(.{6}).{2,}$/u, "$1…");

const box = (className: string, textContent: string) =>
  Object.assign(document.createElement("div"), { className, textContent });

/**
 * The odds on a weapon card. A target takes the caption's line, so the card never changes height. The columns are set
 * with tabs, since laying out a table on each of ten cards slows a sheet's redraw by a quarter.
 */
export function cardOdds(attacker: Figure, weapon: Weapon, target: Target | null, ruleset: Ruleset): DocumentFragment {
  const against = (defender: Figure) => {
    const { hit, damagePerAttack } = oddsOf(blowOf({ attacker, weapon, defender }, ruleset));
    const places = ruleset.track === "hits" ? 2 : 1;
    return { hit: percent(toNumber(hit), 0), damage: decimal(toNumber(damagePerAttack), places) };
  };
  const odds = new DocumentFragment();
  odds.append(
    target
      ? box("lead targeted", t("SHIELDS.Odds.Card.Against", { name: target.name, ...against(target.figure) }))
      : box("lead", t("SHIELDS.Odds.Card.Caption")),
  );
  const armors = armorsFor(weapon, ruleset);
  while (armors.length > 0) {
    const abreast = armors.splice(0, COLUMNS_ABREAST);
    const columns = abreast.map((armor) => against(wearerOf(armor, ruleset)));
    const rows = (["hit", "damage"] as const).map((row) => columns.map((column) => column[row]).join("\t"));
    odds.append(
      box("headings", abreast.map((armor) => shortened(columnName(armor, ruleset))).join("\t")),
      box("figures", rows.join("\n")),
    );
  }
  return odds;
}
