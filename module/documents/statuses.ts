import { type Condition, CONDITIONS } from "../../src/figure/conditions.ts";
import { icon } from "../foundry/system.ts";

const ICONS: Record<Condition, string> = {
  asleep: "night-sleep",
  paralyzed: "frozen-body",
  held: "manacles",
  petrified: "stoned-skull",
  webbed: "spider-web",
  stunned: "knocked-out-stars",
  charmed: "charm",
  fleeing: "run",
  poisoned: "poison-bottle",
  blinded: "blindfold",
  invisible: "invisible",
  prone: "falling",
};

/** Foundry's own names for our conditions. Macros can still set them, but the HUD does not offer each thing twice. */
const TWINS = ["sleep", "paralysis", "stun", "fear", "poison", "blind"];

export const conditionIcon = (condition: Condition): string => icon(ICONS[condition]);

export function registerStatuses(): void {
  const ours = CONDITIONS.map((id) => ({ id, name: `SHIELDS.Condition.${id}`, img: conditionIcon(id) }));
  const others = CONFIG.statusEffects
    .filter(({ id }) => !ours.some((status) => status.id === id))
    .map((status) => (TWINS.includes(status.id) ? { ...status, hud: false } : status));
  CONFIG.statusEffects = [...ours, ...others];
  CONFIG.specialStatusEffects.BLIND = "blinded";
}
