import { whoIsSurprised } from "../../../src/dungeon/surprise.ts";
import { t } from "../../foundry/notify.ts";
import { rollForGms, tellGms } from "./monster-rolls.ts";
import { dungeon } from "./dungeon.ts";

export async function rollSurprise(): Promise<void> {
  const { surprise } = dungeon();
  const [party, monsters] = [await rollForGms("1d6"), await rollForGms("1d6")];
  const surprised = whoIsSurprised(party.total, monsters.total, surprise);
  await tellGms({
    title: t("SHIELDS.Panel.Surprise.Title"),
    verdict: t(`SHIELDS.Panel.Surprise.${surprised}`),
    lines: [t("SHIELDS.Panel.Surprise.Rule", { needed: surprise })],
    rolls: [...party.rolls, ...monsters.rolls],
  });
}
