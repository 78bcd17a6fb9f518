import type { Power } from "../../../src/figure/power.ts";
import { powersOf } from "../../data/item-powers.ts";
import { say, warn } from "../../foundry/notify.ts";

/** The powers of an item that is being used. The user is told of any that cannot be read, and the rest go ahead. */
export function workingPowers(item: Item.Implementation): Power[] {
  const { powers, unreadable } = powersOf(item);
  for (const { phrase } of unreadable)
    warn({ key: "SHIELDS.Power.Unreadable", data: { name: item.name, cause: say(phrase) } });
  return powers;
}
