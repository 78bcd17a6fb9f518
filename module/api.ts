import type { AttackMethod } from "../src/methods/method.ts";
import { registerMethod } from "../src/methods/registry.ts";
import { attempt } from "./foundry/notify.ts";
import { onDemand } from "./foundry/on-demand.ts";
import { refreshEverything } from "./apps/refresh.ts";
import { selfCheck } from "./apps/self-check/register.ts";
import type { Api } from "./api/types.d.ts";

// These are loaded when they are first called.
const attacks = onDemand(() => import("./api/attacks.ts"));
const rolls = () => import("./api/rolls.ts");
const powers = () => import("./api/powers.ts");

/** `game.system.api`, which docs/api.md describes. Whatever is released here must keep working for good. */
const api: Api = {
  attack: (...args) => attempt(async () => (await attacks.load()).attack(...args)),
  applyDamage: (...args) => attempt(async () => (await attacks.load()).applyDamage(...args)),

  registerMethod(method: AttackMethod): void {
    registerMethod(method);
    refreshEverything();
  },

  selfCheck,

  rollSave: (...args) => attempt(async () => (await rolls()).rollSave(...args)),
  rollCheck: (...args) => attempt(async () => (await rolls()).rollCheck(...args)),
  rollMorale: (...args) => attempt(async () => (await rolls()).rollMorale(...args)),
  cast: (...args) => attempt(async () => (await powers()).cast(...args)),
  useItem: (...args) => attempt(async () => (await powers()).useItem(...args)),
  applyPower: (...args) => attempt(async () => (await powers()).applyPower(...args)),
  applyCondition: (...args) => attempt(async () => (await powers()).applyCondition(...args)),
  odds: (...args) => attempt(async () => (await import("./api/odds.ts")).odds(...args)),
};

export function registerApi(): void {
  Object.assign(game.system, { api });
  // Whoever takes aim is about to attack, perhaps from the hotbar, and should not wait for the code then.
  Hooks.on("targetToken", (user) => void (user.isSelf && attacks.load()));
}
