import { audience } from "../../foundry/compat.ts";
import { cardModelOf } from "../../data/card.ts";
import { AssignDiceRoll } from "../../dice/rolls.ts";
import { t } from "../../foundry/notify.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { press, strike, taken } from "./play.ts";
import type { Stage } from "./stage.ts";
import { expectOf } from "./waiting.ts";

async function drawSheet({ sheet }: Actor.Implementation | Item.Implementation): Promise<void> {
  if (!(sheet instanceof foundry.applications.api.ApplicationV2)) throw new Error(t("SHIELDS.SelfCheck.NoSheet"));
  try {
    await sheet.render({ force: true });
    await expectOf(() => sheet.element.querySelector("[name=name]") !== null, true);
  } finally {
    await sheet.close();
  }
}

const isMarkedDead = (actor: Actor.Implementation) =>
  actor.statuses.has(CONFIG.specialStatusEffects.DEFEATED) && actor.stats?.markedDead;

/** Each `yield` names the check that follows it. Later ones build on earlier ones, so the first failure ends the run. */
export async function* checks(stage: Stage): AsyncGenerator<string> {
  yield "Actors";
  const [hero, monster] = [await stage.character(), await stage.monster()];
  await expectOf(() => hero.stats?.figure.armor.type, "leather");

  yield "Sheets";
  for (const document of [hero, monster, ...hero.items]) await drawSheet(document);

  yield "Attack";
  const message = await strike(stage, monster, hero);
  const row = () => cardModelOf(message)?.liveRows()[0];
  await expectOf(() => row()?.stage, "shield");
  await expectOf(() => message.rolls[0] instanceof AssignDiceRoll, true);

  yield "Assign";
  const first = row()?.result?.choice;
  await press(message, "assign");
  await expectOf(() => row()?.result?.choice === first, false);

  yield "Splinter";
  await press(message, "splinter");
  await expectOf(() => hero.stats?.figure.shield, null);
  await press(message, "undo");
  await expectOf(() => row()?.stage, "shield");

  yield "Apply";
  await press(message, "apply");
  await expectOf(() => taken(hero), 5);

  yield "Undo";
  await press(message, "undo");
  await expectOf(() => taken(hero), 0);

  yield "Token";
  const token = await stage.tokenOf(monster);
  const fatal = await strike(stage, monster, token);
  await press(fatal, "apply");
  await expectOf(() => isMarkedDead(token), true);
  await expectOf(() => taken(monster), 0);
  await press(fatal, "undo");
  await expectOf(() => token.stats?.markedDead, false);

  yield "Bar";
  await token.modifyTokenAttribute("vitality", 0, false, true);
  await expectOf(() => isMarkedDead(token), true);

  yield "Fold";
  for (const { stats } of [hero, token]) {
    const receipts = Object.keys(stats?.ledger.stored.receipts ?? {}).slice(0, 1);
    await stats?.write({ set: { receipts: {}, folds: {} }, remove: { receipts, folds: [] } });
    await expectOf(() => receipts.some((key) => key in (stats?.parent.stats?.ledger.stored.receipts ?? {})), false);
  }

  yield "Visibility";
  const modes = (["public", "gm", "blind", "self"] as const).map(audience);
  await expectOf(
    () => modes.map(({ whisper, blind }) => `${Number(whisper.includes(game.user.id))}${Number(blind)}`).join(),
    "00,10,11,10",
  );

  yield "Packs";
  for (const pack of game.packs.filter(({ collection }) => collection.startsWith(`${SYSTEM_ID}.`))) {
    const { length } = await pack.getDocuments();
    await expectOf(() => length, Math.max(1, pack.index.size));
  }
}
