import * as v from "valibot";
import { SYSTEM_ID } from "../foundry/system.ts";

/** What a monster had before it was hired: the disposition of its tokens, and the level of each user who was given it. */
const Before = v.object({ disposition: v.number(), levels: v.array(v.tuple([v.string(), v.number()])) });

export function beforeHiring(monster: Actor.Implementation) {
  const before = foundry.utils.getProperty(monster, `flags.${SYSTEM_ID}.beforeHiring`);
  return v.is(Before, before) ? before : null;
}
