import * as v from "valibot";
import { count } from "../util/schemas.ts";
import { SECONDS_IN } from "../util/time.ts";
import { burnedTo, StoredLight, type Light } from "./lights.ts";
import type { DungeonNumbers } from "./numbers.ts";

const TURN = SECONDS_IN.turns;

/** How many burned-out lights and earlier rests are remembered, for when the clock is wound back. */
const REMEMBERED = 50;

/** One trip into the dungeon, as it stood when it was stored. Version 0.1 counted only turns, and stored no times. */
export const StoredExpedition = v.object({
  turn: count,
  restedAt: count,
  lights: v.array(StoredLight),
  /** On the world clock. */
  startedAt: v.optional(v.number()),
  earlierRests: v.optional(v.array(count), () => []),
  burnedOut: v.optional(v.array(StoredLight), () => []),
});
export type StoredExpedition = v.InferOutput<typeof StoredExpedition>;

export interface Expedition extends StoredExpedition {
  startedAt: number;
  lights: Light[];
  burnedOut: Light[];
}

export const SETTING_OUT: StoredExpedition = { turn: 0, restedAt: 0, lights: [], earlierRests: [], burnedOut: [] };

/**
 * An expedition at a time on the world clock, earlier or later. One that has no times takes them from this one.
 * Winding the clock back past its start moves the start, so that time counts again as soon as it runs forward.
 */
export function expeditionAt(stored: StoredExpedition, time: number): Expedition {
  const start = stored.startedAt ?? time - stored.turn * TURN;
  const startedAt = Math.min(start, time);
  const turn = Math.floor((time - startedAt) / TURN);
  const rests = [...stored.earlierRests, stored.restedAt].filter((rest) => rest <= turn);
  const lights = [...stored.burnedOut, ...stored.lights].map((light) => burnedTo(light, time, startedAt - start));
  return {
    turn,
    restedAt: rests.at(-1) ?? 0,
    lights: lights.filter(({ left }) => left > 0),
    startedAt,
    earlierRests: rests.slice(0, -1).slice(-REMEMBERED),
    burnedOut: lights.filter(({ left }) => left === 0).slice(-REMEMBERED),
  };
}

export function elapsed({ startedAt }: Expedition, time: number): { days: number; hours: number; minutes: number } {
  const minutes = Math.floor((time - startedAt) / 60);
  return { days: Math.floor(minutes / (24 * 60)), hours: Math.floor(minutes / 60) % 24, minutes: minutes % 60 };
}

export const rested = (now: Expedition): Expedition => ({
  ...now,
  restedAt: now.turn,
  earlierRests: [...now.earlierRests, now.restedAt],
});

/** What a move of the clock does. Nobody marches for a whole day on end, so one that long includes a rest. */
export function passTime(before: Expedition, time: number, passed: number): { after: Expedition; died: Light[] } {
  const after = expeditionAt(before, time);
  const died = after.burnedOut.filter(({ id }) => before.lights.some((light) => light.id === id));
  return { after: passed >= SECONDS_IN.days ? rested(after) : after, died };
}

/** The rest is itself one of the turns: to rest one turn in six is to stop after five. */
export const mustRest = ({ turn, restedAt }: StoredExpedition, { restEvery }: DungeonNumbers): boolean =>
  restEvery > 0 && turn - restedAt >= restEvery - 1;

export const monstersMayWander = ({ turn }: StoredExpedition, { checkEvery }: DungeonNumbers): boolean =>
  checkEvery > 0 && turn % checkEvery === 0;

export function changeLight(now: Expedition, id: string, change: (light: Light) => Light): Expedition {
  return { ...now, lights: now.lights.map((light) => (light.id === id ? change(light) : light)) };
}
