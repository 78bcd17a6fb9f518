import { BONUSES, type Power } from "../../src/figure/power.ts";
import type { Reason } from "../../src/powers/defend.ts";
import type { Impact } from "../../src/powers/impact.ts";
import { signed } from "../../src/util/numbers.ts";
import { spanOf } from "../../src/util/time.ts";
import { t } from "../foundry/notify.ts";
import { counted, listOf, seriesOf } from "./words.ts";
import type { Regeneration } from "../../src/figure/defenses.ts";

/** Powers, conditions and defenses in the user's language. */

export const conditionName = (condition: string): string => t(`SHIELDS.Condition.${condition}`);

export function spanWords(seconds: number): string {
  const { count, unit } = spanOf(seconds);
  return counted(`SHIELDS.Time.${unit}`, count);
}

/** `Paralyzed`, `+1 to hit` and the like. */
export function lastingWords({ condition, bonuses, light }: Pick<Power, "condition" | "bonuses" | "light">): string[] {
  return [
    condition && conditionName(condition),
    ...BONUSES.map((name) => (bonuses[name] ? t(`SHIELDS.Power.Bonus.${name}`, { bonus: signed(bonuses[name]) }) : "")),
    light > 0 ? t("SHIELDS.Power.Says.Light", { radius: light }) : "",
  ].filter(Boolean);
}

export function lastingFor(words: string[], duration: string): string {
  const what = listOf(words);
  return what && duration ? t("SHIELDS.Power.Says.For", { what, duration }) : what;
}

/** All that a power does besides damage and healing. */
function otherWords(power: Power, duration: string): string[] {
  return [
    lastingFor(lastingWords(power), duration),
    power.cures.length > 0 ? t("SHIELDS.Power.Says.Cures", { conditions: listOf(power.cures.map(conditionName)) }) : "",
    power.removesCurse ? t("SHIELDS.Power.Says.RemovesCurse") : "",
    power.drain > 0 ? counted("SHIELDS.Power.Says.Drains", power.drain) : "",
    power.slays ? t("SHIELDS.Power.Says.Slays") : "",
  ].filter(Boolean);
}

export const impactWords = ({ power, seconds }: Impact): string[] =>
  otherWords(power, seconds === null ? "" : spanWords(seconds));

function durationWords({ duration, durationPerLevel, unit }: Power): string {
  const fixed = /^\d+$/.test(duration)
    ? counted(`SHIELDS.Time.${unit}`, Number(duration))
    : duration && t(`SHIELDS.Time.${unit}.other`, { count: duration });
  if (durationPerLevel === 0) return fixed;
  const more = t("SHIELDS.Spells.PerLevel", { formula: counted(`SHIELDS.Time.${unit}`, durationPerLevel) });
  return fixed ? `${fixed} + ${more}` : more;
}

function amountWords({ effect, amount, formula, kinds }: Power): string {
  if (!effect) return "";
  const words = t(`SHIELDS.Power.Says.${effect}`, { amount: t(`SHIELDS.Power.Says.Amount.${amount}`, { formula }) });
  return kinds.length > 0 ? `${words} (${seriesOf(kinds)})` : words;
}

function whomWords({ whom, only, never, maxHitDice, limit, limitOn }: Power): string[] {
  return [
    whom === "user" ? t("SHIELDS.Power.Says.User") : "",
    only.length > 0 ? t("SHIELDS.Power.Says.Only", { tags: listOf(only, "disjunction") }) : "",
    never.length > 0 ? t("SHIELDS.Power.Says.Never", { tags: listOf(never, "disjunction") }) : "",
    maxHitDice && t("SHIELDS.Power.Says.UpTo", { hitDice: maxHitDice }),
    limit && t(`SHIELDS.Power.Says.Limit.${limitOn}`, { limit }),
  ];
}

export function saveWords({ save, saveModifier }: Pick<Power, "save" | "saveModifier">): string {
  const title = t(`SHIELDS.Save.Against.${save}`);
  return saveModifier ? t("SHIELDS.Power.Says.At", { save: title, modifier: signed(saveModifier) }) : title;
}

/** A whole power on one line, as a sheet lists it. */
export function describePower(power: Power): string {
  const does = [amountWords(power), ...otherWords(power, durationWords(power))].filter(Boolean);
  const save = power.save && t(`SHIELDS.Power.Says.${power.onSave}`, { save: saveWords(power) });
  const parts = [...(does.length > 0 ? does : [t("SHIELDS.Power.Says.Nothing")]), save, ...whomWords(power)];
  return parts.filter(Boolean).join(" · ");
}

export function reasonWords(reason: Reason): string {
  return t(`SHIELDS.Power.Reason.${reason.rule}`, {
    tags: "tags" in reason ? listOf(reason.tags, "disjunction") : "",
    condition: "condition" in reason ? conditionName(reason.condition) : "",
  });
}

export function regenerationWords({ amount, except }: Regeneration): string {
  const key = except.length > 0 ? "SHIELDS.Defenses.RegeneratesExcept" : "SHIELDS.Defenses.Regenerates";
  return t(key, { amount, tags: listOf(except, "disjunction") });
}
