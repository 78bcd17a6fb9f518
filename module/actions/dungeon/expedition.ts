import * as v from "valibot";
import { type Expedition, expeditionAt } from "../../../src/dungeon/expedition.ts";
import { History } from "../../../src/dungeon/history.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";

/** Reads the expedition, which `clock.ts` changes. */

export const storedHistory = (): History => v.parse(History, game.settings.get(SYSTEM_ID, "expedition"));

export const expedition = (): Expedition => expeditionAt(storedHistory().now, game.time.worldTime);
