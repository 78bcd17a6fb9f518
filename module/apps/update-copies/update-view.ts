import * as v from "valibot";
import { Regeneration } from "../../../src/figure/defenses.ts";
import { powersOf } from "../../data/item-powers.ts";
import { t } from "../../foundry/notify.ts";
import { conditionName } from "../../world/power-words.ts";
import { describePower, regenerationWords } from "../../world/describe-power.ts";
import { listOf } from "../../world/words.ts";
import type { Step, Update } from "./updates.ts";

/** An update in words, a line for each change. */

function powerWords(item: Actor.Implementation | Item.Implementation): string {
  return item instanceof Item ? powersOf(item).powers.map(describePower).join("; ") : "";
}

function changeWords({ original }: Step, path: string, value: unknown): string {
  if (path === "powers") return powerWords(original);
  if (path === "regeneration") return regenerationWords(v.parse(Regeneration, value));
  const parts = (typeof value === "object" && value !== null ? Object.values(value) : [value]).map(String);
  const list = listOf(path === "defenses.conditions" ? parts.map(conditionName) : parts, "unit");
  return t(`SHIELDS.Copies.Change.${path}`, { list });
}

function placeOf({ copy }: Update): string {
  const actor = copy instanceof Item ? copy.actor : copy;
  const scene = actor?.token?.parent?.name;
  const bearer = actor && actor !== copy ? t("SHIELDS.Copies.Carried", { name: (actor.token ?? actor).name }) : "";
  return listOf([bearer, scene ? t("SHIELDS.Copies.OnScene", { scene }) : ""].filter(Boolean), "unit");
}

export function updateView(update: Update) {
  const { copy, steps, additions, doubt } = update;
  const changes = steps.flatMap((step) =>
    Object.entries(step.changes).map(([path, value]) => ({
      part: step.copy === copy ? "" : step.copy.name,
      text: changeWords(step, path, value),
    })),
  );
  const added = additions.map((item) => ({ part: item.name, text: powerWords(item) || t("SHIELDS.Copies.New") }));
  return {
    uuid: copy.uuid,
    name: (copy instanceof Actor && copy.token?.name) || copy.name,
    place: placeOf(update),
    doubt: doubt && t(`SHIELDS.Copies.Doubt.${doubt}`),
    lines: [...changes, ...added],
  };
}
