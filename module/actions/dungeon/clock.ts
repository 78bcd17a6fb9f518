import * as v from "valibot";
import {
  Expedition,
  isDark,
  kindle,
  monstersMayWander,
  mustRest,
  passTurn,
  setBurning,
  SETTING_OUT,
} from "../../../src/dungeon/expedition.ts";
import { Refusal } from "../../../src/util/phrase.ts";
import { requireStanding } from "../../data/alive.ts";
import { postCheck } from "../../messages/check.ts";
import { audience } from "../../foundry/compat.ts";
import { ShieldsItem } from "../../documents/item.ts";
import { t } from "../../foundry/notify.ts";
import { enqueue } from "../../foundry/queue.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { dungeon } from "./dungeon.ts";
import { checkForWanderers } from "./wandering.ts";
import { SECONDS_IN } from "../../../src/util/time.ts";

const STEPS_KEPT = 12;

/** What Take back needs in order to undo one click: the expedition before it, the gear that it spent and the card that it posted. */
const Step = v.object({ before: Expedition, spent: v.optional(v.string()), message: v.optional(v.string()) });
type Step = v.InferOutput<typeof Step>;

const Clock = v.object({ now: v.fallback(Expedition, SETTING_OUT), steps: v.fallback(v.array(Step), []) });

export const clock = () => v.parse(Clock, game.settings.get(SYSTEM_ID, "expedition"));

async function advance(now: Expedition, sideEffects: Omit<Step, "before"> = {}): Promise<void> {
  const { now: before, steps } = clock();
  await game.settings.set(SYSTEM_ID, "expedition", {
    now,
    steps: [...steps, { before, ...sideEffects }].slice(-STEPS_KEPT),
  });
}

/** What the players would notice. */
function newsOfTurn(before: Expedition, { after, died }: ReturnType<typeof passTurn>): string[] {
  const numbers = dungeon();
  return [
    ...died.map(({ name, bearer }) => t("SHIELDS.Panel.LightDies", { name, bearer: bearer.name })),
    ...(died.length > 0 && isDark(after) ? [t("SHIELDS.Panel.Dark")] : []),
    ...(mustRest(after, numbers) && !mustRest(before, numbers) ? [t("SHIELDS.Panel.MustRest")] : []),
  ];
}

export async function nextTurn(resting: boolean): Promise<void> {
  const now = await enqueue(async () => {
    const { now: before } = clock();
    const passed = passTurn(before, resting);
    const lines = newsOfTurn(before, passed);
    const title = t("SHIELDS.Panel.Turn", { turn: passed.after.turn });
    const card = lines.length > 0 ? await postCheck({ title, lines, seenBy: audience("public") }) : null;
    await advance(passed.after, card?.id ? { message: card.id } : {});
    await game.time.advance(SECONDS_IN.turns);
    return passed.after;
  });
  // Outside the queue, since the GM may be asked to enter the die.
  if (monstersMayWander(now, dungeon())) await checkForWanderers({ quiet: true });
}

async function gearAt(uuid: string): Promise<Item.OfType<"gear"> | null> {
  const item = await fromUuid(uuid);
  return item instanceof ShieldsItem && item.is("gear") ? item : null;
}

export function light(uuid: string): Promise<void> {
  return enqueue(async () => {
    const gear = await gearAt(uuid);
    if (!gear?.actor?.id || gear.system.quantity < 1) throw new Refusal("SHIELDS.Panel.NoneLeft");
    const { name, actor, system } = gear;
    requireStanding(actor);
    const bearer = { id: gear.actor.id, name: actor.name };
    if (!(await gear.update({ system: { quantity: system.quantity - 1 } }))) return;
    await advance(kindle(clock().now, { id: foundry.utils.randomID(), name, bearer, turns: system.burnTurns }), {
      spent: uuid,
    });
  });
}

export const tendLight = (id: string, burning: boolean) => enqueue(() => advance(setBurning(clock().now, id, burning)));

export const resetExpedition = () => enqueue(() => advance(SETTING_OUT));

export function takeBack(): Promise<void> {
  return enqueue(async () => {
    const { now, steps } = clock();
    const last = steps.at(-1);
    if (!last) return;
    await game.settings.set(SYSTEM_ID, "expedition", { now: last.before, steps: steps.slice(0, -1) });
    if (now.turn > last.before.turn) await game.time.advance(-SECONDS_IN.turns);
    const gear = last.spent ? await gearAt(last.spent) : null;
    await gear?.update({ system: { quantity: gear.system.quantity + 1 } });
    await game.messages.get(last.message ?? "")?.delete();
  });
}
