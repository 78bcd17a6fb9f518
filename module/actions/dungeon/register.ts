import { askForMorale, countAsGone, noteIfFallen } from "./morale.ts";
import { followClock } from "./follow-clock.ts";
import { showLights } from "./token-lights.ts";
import { followLightOrder } from "./lights.ts";

/** Long enough for a volley's deaths, or a pasted bestiary, to arrive as one change. */
const PAUSE_MS = 40;

const LIGHT_HOOKS = (["Actor", "Item", "ActiveEffect"] as const).flatMap(
  (kind) => [`create${kind}`, `update${kind}`, `delete${kind}`] as const,
);
const MORALE_HOOKS = [
  "updateActor",
  "updateCombat",
  "updateCombatant",
  "createActiveEffect",
  "deleteActiveEffect",
] as const;

function watchFights(): void {
  for (const combat of game.combats.contents) for (const combatant of combat.combatants) noteIfFallen(combatant);
  askForMorale();
}

/** What follows unasked in the dungeon: time, the light of tokens, and morale. */
export function registerDungeon(): void {
  Hooks.on("updateWorldTime", (time, passed) => void followClock(time, passed));
  Hooks.on("updateActor", (actor, changes) => void followLightOrder(actor, changes));
  Hooks.on("deleteCombatant", countAsGone);
  Hooks.on("updateCombatant", noteIfFallen);
  Hooks.once("ready", () => {
    const relight = foundry.utils.debounce(showLights, PAUSE_MS);
    const reconsider = foundry.utils.debounce(watchFights, PAUSE_MS);
    const others = ["createToken", "updateWorldTime", "userConnected", "createSetting", "updateSetting"] as const;
    for (const hook of [...LIGHT_HOOKS, ...others]) Hooks.on(hook, () => relight());
    Hooks.on("updateToken", (_token, changes) => {
      if (["light", "actorId", "actorLink"].some((key) => key in changes)) relight();
    });
    for (const hook of [...MORALE_HOOKS, "userConnected"] as const) Hooks.on(hook, () => reconsider());
    relight();
    reconsider();
  });
}
