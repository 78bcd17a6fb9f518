import * as v from "valibot";
import { SIDES } from "../../../src/attack/initiative.ts";
import { count } from "../../../src/util/schemas.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";

/** An offer is a button on a GM's card that works once. */

export const Band = v.object({ uuid: v.string(), name: v.string(), count });
export type Band = v.InferOutput<typeof Band>;

const Job = v.variant("kind", [
  v.object({ kind: v.literal("morale"), combat: v.string(), side: v.picklist(SIDES) }),
  v.object({ kind: v.literal("place"), bands: v.array(Band), feet: count }),
]);
export type Job = v.InferOutput<typeof Job>;

const Offer = v.object({
  job: Job,
  /** What came of it, in words; blank until it has been taken. */
  outcome: v.string(),
  /** Counts the attempts that failed, which names the next job for a tab to claim. */
  failures: count,
});

/** The flags of a card that makes an offer. */
export const offering = (job: Job) => ({ [SYSTEM_ID]: { offer: { job, outcome: "", failures: 0 } } });

export function offerOn(message: ChatMessage.Implementation) {
  const offer = foundry.utils.getProperty(message, `flags.${SYSTEM_ID}.offer`);
  return v.is(Offer, offer) ? offer : null;
}
