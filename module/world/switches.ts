import { SYSTEM_ID } from "../foundry/system.ts";

export const isOn = (key: "autoApply" | "waitForAssignment" | "revealArmor" | "revealVitality"): boolean =>
  game.settings.get(SYSTEM_ID, key);
