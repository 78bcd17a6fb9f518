import * as v from "valibot";
import { count } from "../util/schemas.ts";
import type { DungeonNumbers } from "./numbers.ts";

const MINUTES_PER_TURN = 10;

const Light = v.object({
  id: v.string(),
  name: v.string(),
  bearer: v.object({ id: v.string(), name: v.string() }),
  turns: count,
  left: count,
  burning: v.boolean(),
});
export type Light = v.InferOutput<typeof Light>;

/** One trip into the dungeon, counted in turns gone by. */
export const Expedition = v.object({ turn: count, restedAt: count, lights: v.array(Light) });
export type Expedition = v.InferOutput<typeof Expedition>;

export const SETTING_OUT: Expedition = { turn: 0, restedAt: 0, lights: [] };

export function elapsed({ turn }: Expedition): { hours: number; minutes: number } {
  const minutes = turn * MINUTES_PER_TURN;
  return { hours: Math.floor(minutes / 60), minutes: minutes % 60 };
}

export function passTurn(before: Expedition, resting: boolean): { after: Expedition; died: Light[] } {
  const turn = before.turn + 1;
  const lights = before.lights.map((light) => (light.burning ? { ...light, left: light.left - 1 } : light));
  return {
    after: { turn, restedAt: resting ? turn : before.restedAt, lights: lights.filter(({ left }) => left > 0) },
    died: lights.filter(({ left }) => left <= 0),
  };
}

/** The rest is itself one of the turns: to rest one turn in six is to stop after five. */
export const mustRest = ({ turn, restedAt }: Expedition, { restEvery }: DungeonNumbers): boolean =>
  restEvery > 0 && turn - restedAt >= restEvery - 1;

export const monstersMayWander = ({ turn }: Expedition, { checkEvery }: DungeonNumbers): boolean =>
  checkEvery > 0 && turn % checkEvery === 0;

export const isDark = ({ lights }: Expedition): boolean => !lights.some(({ burning }) => burning);

export function kindle(expedition: Expedition, light: Omit<Light, "left" | "burning">): Expedition {
  return { ...expedition, lights: [...expedition.lights, { ...light, left: light.turns, burning: true }] };
}

/** A light that is put out keeps what it has left. */
export function setBurning(expedition: Expedition, id: string, burning: boolean): Expedition {
  return { ...expedition, lights: expedition.lights.map((light) => (light.id === id ? { ...light, burning } : light)) };
}
