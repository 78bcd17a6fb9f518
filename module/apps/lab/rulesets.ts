import { allMethods } from "../../../src/methods/registry.ts";
import { rulesetFor } from "../../../src/odds/table.ts";
import { type Job, orRefused } from "../../../src/util/job.ts";
import { Refusal } from "../../../src/util/phrase.ts";
import { withPreset } from "../../../src/house-rules/editing.ts";
import { PRESET_IDS } from "../../../src/house-rules/presets.ts";
import type { Ruleset } from "../../../src/ruleset/ruleset.ts";
import { orRefusal, say, t } from "../../foundry/notify.ts";
import { currentRuleset } from "../../world/ruleset.ts";
import { methodName } from "../../world/words.ts";

/** As many as there are inks to tell them apart. */
const MOST_COMPARED = 4;

interface Offer {
  id: string;
  name: string;
  ruleset: Ruleset;
}

export interface Compared extends Offer {
  /** Its pattern in the charts. */
  ink: number;
}

export const withUnit = ({ name, ruleset }: Offer): string =>
  t("SHIELDS.Odds.Attacks.InUnit", { name, unit: t(`SHIELDS.Odds.Unit.${ruleset.track}`) });

function standardOffers(): Offer[] {
  const presets = PRESET_IDS.map((id) => ({
    id,
    name: t(`SHIELDS.Preset.${id}.Name`),
    ruleset: withPreset(currentRuleset(), id),
  }));
  const added = allMethods().filter(({ id }) => !presets.some(({ ruleset }) => ruleset.method === id));
  return presets.concat(
    added.flatMap(({ id }) => {
      const ruleset = orRefusal(() => rulesetFor(id));
      return ruleset instanceof Refusal ? [] : [{ id: `method:${id}`, name: methodName(ruleset), ruleset }];
    }),
  );
}

/** Which rulesets stand side by side. */
export class Rulesets {
  #draft: Ruleset | null = null;
  /** By ink, so that a ruleset keeps its pattern while others come and go. */
  readonly #chosen: (string | null)[] = [
    "world",
    currentRuleset().preset === "classic" ? "one-roll" : "classic",
    null,
    null,
  ];

  /** Unsaved edits join the comparison as soon as there are any. */
  follow(draft: Ruleset | null): void {
    if (!draft || !this.#draft) this.choose("draft", draft !== null);
    this.#draft = draft;
  }

  choose(id: string, chosen: boolean): void {
    const held = this.#chosen.indexOf(id);
    if (held >= 0) this.#chosen[held] = null;
    const free = this.#chosen.indexOf(null);
    if (chosen) this.#chosen[free < 0 ? MOST_COMPARED - 1 : free] = id;
  }

  get #offers(): Compared[] {
    const offers = [
      { id: "world", name: t("SHIELDS.Odds.Lab.World"), ruleset: currentRuleset() },
      ...(this.#draft ? [{ id: "draft", name: t("SHIELDS.Odds.Lab.Draft"), ruleset: this.#draft }] : []),
      ...standardOffers(),
    ];
    return offers.map((offer) => ({ ...offer, ink: this.#chosen.indexOf(offer.id) }));
  }

  get compared(): Compared[] {
    return this.#offers.filter(({ ink }) => ink >= 0);
  }

  get view() {
    const full = !this.#chosen.includes(null);
    return {
      hint: t("SHIELDS.Odds.Lab.RulesHint", { limit: MOST_COMPARED }),
      offers: this.#offers.map(({ id, name, ink, ruleset }) => ({
        id,
        name,
        ink,
        method: id === "world" || id === "draft" ? methodName(ruleset) : "",
        chosen: ink >= 0,
        locked: full && ink < 0,
      })),
    };
  }
}

/** Works something out under each ruleset. One that refuses gives its reason, and does not hold up the others. */
export function* underEach<Result>(compared: Compared[], work: (ruleset: Ruleset) => Job<Result>) {
  const results: (Compared & { result: Result })[] = [];
  const faults = compared.length > 0 ? [] : [t("SHIELDS.Odds.Lab.NoRules")];
  for (const each of compared) {
    const result = yield* orRefused(work(each.ruleset));
    if (result instanceof Refusal)
      faults.push(t("SHIELDS.Odds.Lab.Fault", { name: each.name, cause: say(result.phrase) }));
    else results.push({ ...each, result });
  }
  return { results, faults };
}
