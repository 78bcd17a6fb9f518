import type { Target } from "../../src/attack/card.ts";
import { knowsArmorOf } from "../data/secrets.ts";
import { ArmorDieRoll } from "./rolls.ts";

/** Dice So Nice finds a message's own rolls by itself. This is for dice that no message holds, or that not all may see. */

interface DiceSoNice {
  showForRoll(
    roll: Roll,
    user: User.Implementation,
    shared: boolean,
    users: string[],
    blind: boolean,
  ): Promise<unknown>;
}

export function animate(rolls: Roll[], viewers: User.Stored[]): void {
  // The module adds this to `game`, where the compiler knows nothing of it.
  const dice3d = Reflect.get(game, "dice3d") as DiceSoNice | undefined;
  // It takes an empty list for everyone.
  if (!dice3d || viewers.length === 0) return;
  const ids = viewers.map(({ id }) => id);
  for (const roll of rolls) void dice3d.showForRoll(roll, game.user, true, ids, !ids.includes(game.user.id));
}

/** Shows a blow's armor die to those of its viewers who may know the armor, and hides it from any later animation. */
export function animateArmorDie(rolls: Roll[], target: Target, viewers: User.Stored[]): void {
  const secret = rolls.filter((roll) => roll instanceof ArmorDieRoll);
  if (secret.length === 0) return;
  const knowers = viewers.filter((user) => knowsArmorOf(target, user));
  if (knowers.length === viewers.length) return;
  animate(secret, knowers);
  for (const result of secret.flatMap(({ dice }) => dice).flatMap(({ results }) => results)) {
    Object.assign(result, { hidden: true });
  }
}
