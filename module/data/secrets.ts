import type { Target } from "../../src/attack/card.ts";
import { isOn } from "../world/switches.ts";
import { actorAt } from "./actors.ts";
import { isHiredMonster } from "./retainers.ts";

/** The armor and vitality of a monster that nobody has hired, or of a character that no player has, are secret unless revealed or the user's own. */
export function mayKnow(
  secret: "revealArmor" | "revealVitality",
  monster: boolean,
  actor: Actor.Implementation | null,
  user: User.Implementation = game.user,
): boolean {
  return (
    ((!monster || isHiredMonster(actor)) && actor?.hasPlayerOwner) ||
    user.isGM ||
    isOn(secret) ||
    actor?.testUserPermission(user, "OWNER") === true
  );
}

export const knowsArmorOf = (target: Target | null, user?: User.Implementation): boolean =>
  mayKnow("revealArmor", target?.figure.monster ?? true, target && actorAt(target.uuid), user);
