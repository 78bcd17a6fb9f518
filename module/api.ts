import type { AttackMethod } from "../src/methods/method.ts";
import { registerMethod } from "../src/methods/registry.ts";
import { Refusal } from "../src/util/phrase.ts";
import { readAmount } from "../src/ruleset/tracks.ts";
import { participantsOf, type Someone } from "./data/participants.ts";
import { attack, type AttackOptions } from "./actions/attack/attack.ts";
import { applyDirectDamage, costOfRolls } from "./actions/attack/direct-damage.ts";
import { ShieldsItem } from "./documents/item.ts";
import { attempt, t } from "./foundry/notify.ts";
import { refreshEverything } from "./apps/refresh.ts";
import { currentRuleset } from "./world/ruleset.ts";
import { selfCheck } from "./apps/self-check/register.ts";
import type { Api } from "./api/types.d.ts";

// These are loaded when they are first called.
const rolls = () => import("./api/rolls.ts");
const powers = () => import("./api/powers.ts");

/** `game.system.api`, which docs/api.md describes. Whatever is released here must keep working for good. */
export const api: Api = {
  attack: (weapon: Item.Implementation | string, options: AttackOptions = {}) =>
    attempt(async () => {
      // An unlinked token's UUID throws once that token has been linked.
      const found = typeof weapon === "string" ? await fromUuid(weapon).catch(() => null) : weapon;
      const item: Item.Implementation | null = found instanceof ShieldsItem ? found : null;
      if (!item?.is("weapon")) throw new Refusal("SHIELDS.Refusal.NoWeapon");
      return attack(item, options);
    }),

  applyDamage: (targets: Someone | Iterable<Someone>, amount: number | Roll, { heal = false, source = "" } = {}) =>
    attempt(() => {
      const parties = participantsOf(targets);
      if (parties.length === 0) throw new Refusal("SHIELDS.Refusal.NobodyChosen");
      if (amount instanceof Roll && amount.total === undefined)
        throw new Refusal("SHIELDS.Refusal.BadAmount", { text: amount.formula });
      const cost = amount instanceof Roll ? costOfRolls([amount]) : readAmount(String(amount), currentRuleset());
      const kind = heal ? "healing" : "damage";
      return applyDirectDamage({ kind, cost, targets: parties, source: source || t(`SHIELDS.Verdict.${kind}`) });
    }),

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
