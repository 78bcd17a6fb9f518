import { configOf } from "../config.ts";
import type { Actor } from "../documents/actor.ts";
import type { Combat, Combatant } from "../documents/combat.ts";
import { isInWorld } from "../documents/uuid.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { report } from "../strict.ts";
import type { ActiveEffect } from "./active-effect.ts";

export interface ExpiryContext {
  actors?: Set<Actor>;
  combat?: Combat;
  /** Whose turn starts or ends. */
  combatant?: Combatant;
}

const tracked = new Set<ActiveEffect>();

async function expire(effect: ActiveEffect): Promise<void> {
  const { expiryAction } = configOf("ActiveEffect");
  if (!isInWorld(effect)) return;
  if (expiryAction === "update") await effect.update({ "duration.expired": true });
  if (expiryAction === "delete") await effect.delete();
}

/** 14's `ActiveEffect.registry`. The active GM expires effects, and winding time back revives none. */
export const registry = {
  add: (effect: ActiveEffect) => void tracked.add(effect),

  async refresh(event: string, context: ExpiryContext = {}): Promise<void> {
    const due: ActiveEffect[] = [];
    for (const effect of tracked) {
      if (!isInWorld(effect) || !effect._canExpire) tracked.delete(effect);
      else if (!context.actors || (effect.actor && context.actors.has(effect.actor))) {
        const { remaining, value } = effect.updateDuration();
        if ((value === Infinity || Number(remaining) <= 0) && effect.isExpiryEvent(event, context)) due.push(effect);
      }
    }
    if (!game.user.isActiveGM) return;
    for (const effect of due) tracked.delete(effect);
    for (const effect of due) await expire(effect);
  },
};

export function watchExpiry(): void {
  const refresh = (event: string, context?: ExpiryContext) => void registry.refresh(event, context).catch(report);
  Hooks.on("practiceTable.worldTime", () => refresh("updateWorldTime"));
  Hooks.on("practiceTable.combatEvent", refresh);
}
