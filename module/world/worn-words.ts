import { SAVES } from "../../src/figure/saves.ts";
import type { Worn } from "../../src/figure/worn.ts";
import { signed } from "../../src/util/numbers.ts";
import { t } from "../foundry/notify.ts";
import { conditionName, lastingWords } from "./power-words.ts";
import { listOf } from "./words.ts";

/** What an item does while it is worn, on one line. Blank if it does nothing. */
export function wornWords({ bonuses, saveBonus, immune, half, conditions, regeneration }: Worn): string {
  const listed = (key: string, words: string[]) => words.length > 0 && t(key, { list: listOf(words) });
  const againstOne = SAVES.filter((save) => saveBonus[save]).map((save) =>
    t("SHIELDS.Power.Says.At", { save: t(`SHIELDS.Save.Against.${save}`), modifier: signed(saveBonus[save]) }),
  );
  const parts = [
    ...lastingWords({ condition: "", bonuses, light: 0 }),
    ...againstOne,
    listed("SHIELDS.Magic.Says.Immune", immune),
    listed("SHIELDS.Magic.Says.Half", half),
    listed("SHIELDS.Magic.Says.Wards", conditions.map(conditionName)),
    regeneration > 0 && t("SHIELDS.Magic.Says.Regenerates", { amount: regeneration }),
  ];
  return parts.filter(Boolean).join(" · ");
}
