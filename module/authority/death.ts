import { readLedger } from "../../src/vitality/ledger.ts";
import { isDead } from "../../src/vitality/tally.ts";
import { everyActor, ownLedgerOf } from "../data/actors.ts";
import { winsClaim } from "../foundry/claim.ts";
import { roundOfTie } from "../combat/ties.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { enqueue } from "../foundry/queue.ts";

/** A sidebar monster is never marked, since all its tokens would wear the mark. */
const isMismarked = ({ stats, isToken, prototypeToken }: Actor.Implementation) =>
  stats && (isToken || prototypeToken.actorLink) && isDead(stats.ledger.tally) !== stats.markedDead;

/**
 * Brings the token's skull and the tracker into line with the ledger. `markedDead` is written last, so that a GM who
 * reloads halfway through finishes the job on returning.
 */
export async function markDeath(actor: Actor.Implementation): Promise<void> {
  if (!game.user.isActiveGM || actor.pack || !isMismarked(actor)) return;
  await enqueue(async () => {
    if (!actor.stats || !isMismarked(actor)) return;
    const dead = !actor.stats.markedDead;
    if (!(await winsClaim(actor, `${dead}-${actor.stats.ledger.latest}`))) return;
    await actor.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active: dead, overlay: true });
    for (const combatant of game.combats.contents.flatMap((combat) => combat.combatants.contents)) {
      if (combatant.actor !== actor || combatant.defeated === dead) continue;
      const felledInTie = dead ? roundOfTie(combatant) : null;
      await combatant.update({ defeated: dead, flags: { [SYSTEM_ID]: { felledInTie } } });
    }
    await actor.update({ system: { markedDead: dead } });
  });
}

const seemsMismarked = (token: TokenDocument.Implementation) =>
  isDead(readLedger(ownLedgerOf(token)).tally) !==
  (foundry.utils.getProperty(token._source, "delta.system.markedDead") === true);

/** Marks those who died or rose while no GM was there to do it. */
export function catchUpOnDeaths(): void {
  if (game.user.isActiveGM) for (const actor of everyActor(seemsMismarked)) void markDeath(actor);
}
