import { winsClaim } from "../../foundry/claim.ts";
import { inTurn } from "../../foundry/queue.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { type Job, offerOn } from "./offers.ts";
import { placeBands } from "./placing.ts";
import { rollForSide } from "./side-morale.ts";

const carryOut = (job: Job): Promise<string> =>
  job.kind === "place" ? placeBands(job.bands, job.feet) : rollForSide(job.combat, job.side);

/** However many GMs, tabs and clicks take it. If it is refused, it can be taken again. */
export function takeOffer(message: ChatMessage.Implementation): Promise<void> {
  return inTurn(message, async () => {
    const offer = offerOn(message);
    if (!offer || offer.outcome || !(await winsClaim(message, `offer-${offer.failures}`))) return;
    let result: object = { failures: offer.failures + 1 };
    try {
      result = { outcome: await carryOut(offer.job) };
    } finally {
      const changes: object = { flags: { [SYSTEM_ID]: { offer: result } } };
      if (game.messages.has(message.id ?? "")) await message.update(changes);
    }
  });
}
