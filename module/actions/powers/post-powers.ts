import { MAX_ROWS, type PowerRow } from "../../../src/attack/card.ts";
import type { Power } from "../../../src/figure/power.ts";
import { powerPools } from "../../../src/powers/dice.ts";
import { powersBeyond } from "../../../src/powers/whom.ts";
import { Refusal } from "../../../src/util/phrase.ts";
import { isSlain } from "../../data/alive.ts";
import type { Participant } from "../../data/participants.ts";
import { throwPowerDice } from "../../dice/power-dice.ts";
import { type Audience, audience } from "../../foundry/compat.ts";
import { postCard } from "../../messages/post.ts";
import { keepingHidden } from "../../messages/viewers.ts";
import { currentRuleset } from "../../world/ruleset.ts";
import { snapshotOf, targetOf } from "../attack/snapshot.ts";
import { sum } from "../../../src/util/numbers.ts";

/** Some powers and those whom they take alike. With nobody, the GM can name a target on the card. */
export interface Aimed {
  powers: Power[];
  targets: Participant[];
}

export interface PowerUse {
  /** What it is called, as plain text. */
  source: string;
  user?: Participant;
  aimed: Aimed[];
  /** In marks, in place of the user's present hit points. */
  amount?: number;
  /** The item whose use it spends. */
  usedItem?: string;
  /** Players are not to learn what the source is. */
  unidentified?: boolean;
  seenBy?: Audience;
}

/** The slain are left out of all but a power that could help them. */
function livingAmong({ powers, targets }: Aimed): Participant[] {
  if (powers.some(({ effect, cures }) => effect === "healing" || cures.length > 0)) return targets;
  const living = targets.filter(({ actor }) => !isSlain(actor));
  if (living.length === 0 && targets.length > 0) throw new Refusal("SHIELDS.Power.Refusal.AllSlain");
  return living;
}

/** Those that take the user go to the user, and the rest to the targets. */
export function aimPowers(powers: Power[], user: Participant, targets: Participant[]): Aimed[] {
  return [
    { powers: powers.filter(({ whom }) => whom === "targets"), targets },
    { powers: powers.filter(({ whom }) => whom === "user"), targets: [user] },
  ].filter((aimed) => aimed.powers.length > 0);
}

/** Refuses too many targets or too many dice. */
export function checkedGroups({ aimed, user }: PowerUse): Aimed[] {
  const groups = aimed.map((group) => ({ ...group, targets: livingAmong(group) }));
  const count = sum(groups.map(({ targets }) => Math.max(1, targets.length)));
  if (count > MAX_ROWS) throw new Refusal("SHIELDS.Refusal.TooManyRows", { count, limit: MAX_ROWS });
  for (const { powers } of groups) powerPools({ powers, level: user?.actor.stats?.figure.level ?? 1, dice: {} });
  return groups;
}

/** Throws the dice once for all, and posts a card with a row for each victim. Refuses before any die is thrown. */
export async function postPowers(use: PowerUse): Promise<ChatMessage.Implementation | null> {
  const { source, user, usedItem, unidentified } = use;
  const groups = checkedGroups(use);
  const everyone = groups.flatMap(({ targets }) => targets);
  const seenBy = keepingHidden(use.seenBy ?? audience(), user ? [user, ...everyone] : everyone);
  const ruleset = currentRuleset();
  const attacker = user && snapshotOf(user, ruleset);
  const level = attacker?.figure.level ?? 1;

  const rows: PowerRow[] = [];
  const rolls: Roll[] = [];
  for (const { powers, targets } of groups) {
    const { dice, rolls: thrown } = await throwPowerDice({ powers, level, dice: {} }, seenBy);
    rolls.push(...thrown);
    const victims = targets.map((target) => targetOf(target, ruleset));
    const leftOver = powersBeyond({ powers, level, dice }, victims);
    const givenMarks = use.amount ?? presentMarks(powers, user?.actor);
    for (const [position, target] of (victims.length > 0 ? victims : [null]).entries()) {
      const beyond = leftOver[position] ?? [];
      const row = { source, powers, givenMarks, target, dice, beyond, overruled: false, history: {} };
      rows.push({ kind: "power", ...(attacker && { attacker }), ...(unidentified && { unidentified }), ...row });
    }
  }
  return postCard({ ruleset, rows, rolls, usedItem, summary: source, speaker: user?.actor, seenBy });
}

/** What a user has left goes on a card only if a power deals that much. */
export const presentMarks = (powers: readonly Power[], user: Actor.Implementation | undefined): number =>
  powers.some(({ amount }) => amount === "hitPoints") ? (user?.stats?.marks.left ?? 0) : 0;
