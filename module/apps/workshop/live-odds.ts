import { presetNamed } from "../../../src/house-rules/presets.ts";
import { type AttackOdds, BlowOdds, oddsOf } from "../../../src/odds/attack.ts";
import { type Cost, costsOf } from "../../../src/odds/costs.ts";
import { tryOut } from "../../../src/odds/try-out.ts";
import { ARMOR_TYPES, type ArmorType } from "../../../src/ruleset/armor-types.ts";
import type { Ruleset } from "../../../src/ruleset/ruleset.ts";
import { type Job, orRefused } from "../../../src/util/job.ts";
import { Refusal } from "../../../src/util/phrase.ts";
import { inSlices } from "../../foundry/slices.ts";
import { blowUnder, type Matchup } from "./matchup.ts";

/** One ruleset's odds against each armor. */
export interface Series {
  id: "draft" | "classic" | "world";
  ruleset: Ruleset;
  rows: (AttackOdds & { armor: ArmorType; costs: Cost[] })[];
}

function* seriesOf(id: Series["id"], ruleset: Ruleset, matchup: Matchup): Job<Series> {
  const odds = new BlowOdds();
  const rows: Series["rows"] = [];
  for (const armor of ARMOR_TYPES) {
    const blow = blowUnder(ruleset, { ...matchup, armor });
    const distribution = yield* odds.distributionOf(blow);
    rows.push({ armor, ...oddsOf(blow, distribution), costs: costsOf(distribution) });
  }
  return { id, ruleset, rows };
}

/** Rules in play that have no odds for this matchup are left out, since that is no mistake of the draft's. */
function* compare(draft: Ruleset, world: Ruleset, matchup: Matchup): Job<Series[]> {
  const own = [yield* seriesOf("draft", draft, matchup), yield* seriesOf("classic", presetNamed("classic"), matchup)];
  const played = yield* orRefused(seriesOf("world", world, matchup));
  return played instanceof Refusal ? own : [...own, played];
}

/** Odds that follow the draft. They are worked out between keystrokes, and each keystroke cancels the work before. */
export class LiveOdds {
  /** The latest that were worked out. */
  series: Series[] = [];
  /** What stood in the way of the latest: a mistake that only shows in the dice, or a matchup that cannot be read. */
  refusal: Refusal | null = null;
  isWorking = false;
  #asked: unknown[] = [];
  #job: AbortController | null = null;

  follow(draft: Ruleset | Refusal, world: Ruleset, matchup: Matchup, arrived: () => unknown): void {
    const asked = [draft, world, matchup.hitDice, matchup.weapon];
    if (asked.every((each, at) => each === this.#asked[at])) return;
    this.stop();
    [this.#asked, this.refusal] = [asked, null];
    if (draft instanceof Refusal) return;
    [this.#job, this.isWorking] = [new AbortController(), true];
    void this.#workOut(draft, compare(draft, world, matchup), this.#job.signal, arrived);
  }

  stop(): void {
    this.#job?.abort();
    [this.#job, this.#asked, this.isWorking] = [null, [], false];
  }

  /** The odds are shown first, and then the rule is tried with other attackers than this one. */
  async #workOut(draft: Ruleset, odds: Job<Series[]>, signal: AbortSignal, arrived: () => unknown): Promise<void> {
    const result = await inSlices(orRefused(odds), signal);
    if (!result) return;
    this.isWorking = false;
    if (result instanceof Refusal) this.refusal = result;
    else this.series = result;
    arrived();
    if (result instanceof Refusal) return;
    const mistake = await inSlices(orRefused(tryOut(draft)), signal);
    if (!mistake) return;
    this.refusal = mistake;
    arrived();
  }
}
