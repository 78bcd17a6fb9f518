import { primeBonus, progressOf } from "../../../src/character/experience.ts";
import { ABILITIES } from "../../../src/figure/abilities.ts";
import type { Claim, Portion } from "../../../src/dungeon/shares.ts";
import { isDead } from "../../../src/vitality/tally.ts";
import { type Character, employerOf } from "../character/character.ts";
import { postCheck } from "../../messages/check.ts";
import { audience } from "../../foundry/compat.ts";
import { chosen } from "../../data/fields.ts";
import { t } from "../../foundry/notify.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";

export interface Foe {
  token: TokenDocument.Implementation;
  worth: number;
  slain: boolean;
}

export type Claimant = Claim & { actor: Character };

/** The monsters on this scene that no award has counted yet. */
export function foesOnScene(): Foe[] {
  return (canvas.scene?.tokens.contents ?? []).flatMap((token) => {
    const { actor } = token;
    if (!actor?.is("monster") || token.getFlag(SYSTEM_ID, "xpAwarded")) return [];
    const slain = isDead(actor.system.ledger.tally) || actor.statuses.has(CONFIG.specialStatusEffects.DEFEATED);
    return [{ token, worth: actor.system.worth, slain }];
  });
}

export function claimOf(actor: Character): Claimant {
  const { retainer, classItem, abilities } = actor.system;
  const prime = chosen(ABILITIES, classItem?.system.prime ?? "");
  const share = employerOf(actor) ? retainer.share : 1;
  return { actor, share, bonus: prime ? primeBonus(abilities[prime]) : 0 };
}

export function earnsLevel({ actor: { system }, gain }: Claimant & Portion): boolean {
  return progressOf(system.table, system.level, system.xp + gain)?.earned ?? false;
}

/** Everyone's experience is one write, so that it reaches all of them or none. */
export async function award(total: number, portions: (Claimant & Portion)[], foes: Foe[]): Promise<void> {
  const lines = portions.map((portion) =>
    t(earnsLevel(portion) ? "SHIELDS.Xp.GainsLevel" : "SHIELDS.Xp.Gains", {
      name: portion.actor.name,
      xp: portion.gain,
    }),
  );
  await Actor.updateDocuments(
    portions.map(({ actor, gain }) => ({ _id: actor.id, system: { xp: actor.system.xp + gain } })),
  );
  const counted = foes.map(({ token }) => ({ _id: token.id, flags: { [SYSTEM_ID]: { xpAwarded: true } } }));
  await foes[0]?.token.parent?.updateEmbeddedDocuments("Token", counted);
  await postCheck({ title: t("SHIELDS.Xp.Card", { total }), lines, seenBy: audience("public") });
}
