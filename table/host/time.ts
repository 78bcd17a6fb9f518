import { WORLD_TIME } from "../shared/world.ts";
import { Hooks } from "./hooks.ts";
import { session } from "./session.ts";
import { settings } from "./settings.ts";
import { refuseUnknown, Violation } from "./strict.ts";

const DAY = 86_400;
export const SECONDS_IN = { second: 1, minute: 60, hour: 3600, day: DAY, month: 30 * DAY, year: 365 * DAY };

type Amount = number | Partial<typeof SECONDS_IN>;

function inSeconds(amount: Amount): number {
  if (typeof amount === "number") return amount;
  refuseUnknown("game.time", amount, ["second", "minute", "hour", "day"]);
  return Object.entries(amount).reduce((sum, [unit, count]) => sum + count * Reflect.get(SECONDS_IN, unit), 0);
}

/** `game.time`. The clock is a world setting, so only a GM can move it, and two moves at once lose one of them. */
export const time = {
  get worldTime(): number {
    return Number(session.world.settings[WORLD_TIME] ?? 0);
  },

  async set(amount: Amount): Promise<number> {
    const seconds = inSeconds(amount);
    if (!Number.isFinite(seconds)) throw new Violation(`The world time cannot be ${seconds}.`);
    await settings.set("core", "time", seconds);
    return time.worldTime;
  },

  advance: (amount: Amount): Promise<number> => time.set(time.worldTime + inSeconds(amount)),
};

export function startClock(): void {
  let before = time.worldTime;
  settings.register("core", "time", {
    scope: "world",
    type: Number,
    default: 0,
    onChange(_value, options, userId) {
      const delta = time.worldTime - before;
      before = time.worldTime;
      Hooks.callAll("practiceTable.worldTime");
      Hooks.callAll("updateWorldTime", before, delta, options, userId);
    },
  });
}
