import { CONST, configOf } from "../config.ts";
import { session } from "../session.ts";
import { Violation } from "../strict.ts";
import { ActiveEffect } from "./active-effect.ts";
import { registry, watchExpiry } from "./registry.ts";
import { ActiveEffectTypeDataModel, CHANGE_TYPES, EXPIRY_EVENTS, SHOW_ICON } from "./schema.ts";
import { configureStatuses } from "./statuses.ts";

/** Puts in CONFIG and CONST what this generation has for effects. */
export function configureEffects(): void {
  configureStatuses();
  const config = configOf("ActiveEffect");
  const modes = Object.fromEntries(CHANGE_TYPES.map((type, mode) => [type.toUpperCase(), mode]));
  Object.assign(CONST, { ACTIVE_EFFECT_MODES: modes });
  Object.defineProperty(config, "legacyTransferral", {
    get: () => false,
    set(legacy: boolean) {
      if (legacy) throw new Violation("legacyTransferral is not imitated.");
    },
  });
  if (session.generation === 13) return;
  Object.assign(CONST, { ACTIVE_EFFECT_SHOW_ICON: SHOW_ICON, ACTIVE_EFFECT_EXPIRY_EVENTS: EXPIRY_EVENTS });
  Object.assign(config, { expiryAction: "update", expiryEvents: {}, phases: {} });
  Object.assign(ActiveEffect, { registry });
  config.dataModels.base = ActiveEffectTypeDataModel;
  watchExpiry();
}
