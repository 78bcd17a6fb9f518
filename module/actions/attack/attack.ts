import { ARMOR_TYPES } from "../../../src/ruleset/armor-types.ts";
import { type AttackRow, MAX_ROWS } from "../../../src/attack/card.ts";
import { blowAtPlain } from "../../../src/attack/reach.ts";
import { choicesOf, resolve } from "../../../src/attack/resolve.ts";
import { dealRound, repeatTo, routineOf } from "../../../src/attack/routine.ts";
import { blowOfRow } from "../../../src/attack/row-state.ts";
import type { Blow, Rolled } from "../../../src/methods/method.ts";
import { Refusal } from "../../../src/util/phrase.ts";
import type { Ruleset } from "../../../src/ruleset/ruleset.ts";
import { MAX_BONUS } from "../../../src/util/schemas.ts";
import { participantsOf, type Someone, targetedTokens } from "../../data/participants.ts";
import { postCard } from "../../messages/post.ts";
import { keepingHidden, viewersOf } from "../../messages/viewers.ts";
import { type Audience, audience } from "../../foundry/compat.ts";
import { animateArmorDie } from "../../dice/animate.ts";
import { throwDice } from "../../dice/throw.ts";
import { inform, t } from "../../foundry/notify.ts";
import { inTurn } from "../../foundry/queue.ts";
import { currentRuleset } from "../../world/ruleset.ts";
import { isOn } from "../../world/switches.ts";
import { reserveShots } from "./ammunition.ts";
import { wielded } from "./questions.ts";
import { snapshotOf, targetOf } from "./snapshot.ts";
import { requireFreeHands, type Swing, volleyOf } from "./volley.ts";
import type { Figure } from "../../../src/figure/figure.ts";
import type { Weapon } from "../../../src/figure/weapon.ts";
import { throwRow } from "../../dice/power-dice.ts";
import { presentMarks } from "../powers/post-powers.ts";
import { workingPowers } from "../powers/working-powers.ts";
import { type Circumstances, situationOf } from "./situations.ts";
import { isSame } from "../../../src/util/differences.ts";

export interface AttackOptions {
  /** The user's targets, unless given. */
  targets?: Someone | Iterable<Someone>;
  modifier?: number;
  situation?: Circumstances;
  /** Every equipped weapon strikes, and not just this one. */
  routine?: boolean;
  /** To the questions that the method asks before the roll, by name. */
  answers?: Record<string, string | number>;
}

/** The best assignment, or none if the world waits for the attacker and the choice makes a difference. */
function openingChoice(blow: Blow, dice: Rolled, { blind }: Audience): number | null {
  const best = resolve(blow, dice);
  const differs = (_: unknown, choice: number) => {
    const other = resolve(blow, dice, choice);
    return other.hit !== best.hit || other.cost !== best.cost || !isSame(other.inflicts, best.inflicts);
  };
  return isOn("waitForAssignment") && !blind && choicesOf(blow, dice).some(differs) ? null : best.choice;
}

async function rolled(row: AttackRow, ruleset: Ruleset, seenBy: Audience): Promise<{ row: AttackRow; rolls: Roll[] }> {
  if (row.target) {
    const blow = blowOfRow(row, row.target, { ruleset });
    const { dice, rolls } = await throwRow({ ...row, target: row.target }, ruleset, seenBy);
    void animateArmorDie(rolls, row.target, viewersOf(seenBy, game.user));
    return { row: { ...row, dice, choice: openingChoice(blow, dice, seenBy) }, rolls };
  }
  // With no target, throw all that the attacker would against any armor, so that the card can say what is hit.
  const swing = { attacker: row.attacker.figure, weapon: row.weapon, modifier: row.modifier, situation: row.situation };
  let dice: Rolled = {};
  const rolls: Roll[] = [];
  for (const type of ARMOR_TYPES) {
    const more = await throwDice(blowAtPlain(swing, type, ruleset), dice, seenBy, null);
    dice = more.dice;
    rolls.push(...more.rolls);
  }
  return { row: { ...row, dice }, rolls };
}

/** One attacker's blows this round, each with the item that deals it. */
function blowsOf(swing: Swing, foes: Figure[], ruleset: Ruleset, options: AttackOptions) {
  const { actor } = swing.attacker;
  const attacker = snapshotOf(swing.attacker, ruleset);
  const equipped = options.routine ? actor.itemsOf("weapon").filter(({ system }) => system.equipped) : [];
  const cards = (equipped.length > 0 ? equipped : [swing.item]).map((item) => {
    requireFreeHands({ ...swing, item }, ruleset);
    const held = { ...item.system.asWeapon(ruleset), powers: workingPowers(item) };
    const used: Weapon = options.situation?.thrown && item.system.throwable ? { ...held, range: "thrown" } : held;
    const weapon = wielded(used, attacker.figure, options.answers, ruleset);
    return { item, actor, attacker, weapon, attacks: weapon.attacks };
  });
  return routineOf(attacker.figure, cards, foes, ruleset);
}

async function strike(
  item: Item.OfType<"weapon">,
  options: AttackOptions = {},
  { ruleset, seenBy: asked } = { ruleset: currentRuleset(), seenBy: audience() },
): Promise<ChatMessage.Implementation | null> {
  const { actor: bearer, name } = item;
  if (!bearer || bearer.pack) throw new Refusal("SHIELDS.Refusal.NotCarried", { name });
  if (!bearer.isOwner) throw new Refusal("SHIELDS.Refusal.NotYours", { name: bearer.name });
  const foes = participantsOf(options.targets ?? targetedTokens());
  const plan = { weapon: item, targets: foes.map(({ actor }) => actor), modifier: options.modifier ?? 0 };
  if (!Hooks.call("splintered-shields.preAttack", plan)) return null;
  const { modifier } = plan;
  if (!Number.isInteger(modifier) || Math.abs(modifier) > MAX_BONUS) {
    throw new Refusal("SHIELDS.Refusal.BadModifier", { text: String(modifier), limit: MAX_BONUS });
  }

  const targets = foes.map((foe) => targetOf(foe, ruleset));
  const { swings, isGroup } = volleyOf(item, bearer, foes);
  const attackers = swings.map(({ attacker }) => attacker);
  const seenBy = keepingHidden(asked, [...attackers, ...foes]);
  const figures = targets.map(({ figure }) => figure);
  const volley = swings.map((swing) => {
    const routine = blowsOf(swing, figures, ruleset, options);
    // One attacker rolls for each of its targets; a group is dealt round them.
    const blows = isGroup ? routine : repeatTo(routine, targets.length);
    return { blows, spend: reserveShots(swing.attacker, blows) };
  });
  const blows = dealRound(
    volley.flatMap((each) => each.blows),
    foes.map((foe, position) => ({ actor: foe.actor, snapshot: targets[position] })),
  );
  if (blows.length > MAX_ROWS)
    throw new Refusal("SHIELDS.Refusal.TooManyRows", { count: blows.length, limit: MAX_ROWS });

  const thrown = [];
  for (const { blow, target } of blows) {
    const { item: used, actor, attacker, weapon } = blow;
    const situation = situationOf(options.situation ?? {}, used, actor, target?.actor);
    const swing = { attacker, weapon, modifier, situation, givenMarks: presentMarks(weapon.powers, actor) };
    const open = { dice: {}, choice: null, overruled: false, history: {} };
    thrown.push(await rolled({ kind: "attack", ...swing, target: target?.snapshot ?? null, ...open }, ruleset, seenBy));
  }
  const leader = attackers.find(({ actor }) => actor === bearer) ?? attackers[0];
  const message = await postCard({
    ruleset,
    rows: thrown.map(({ row }) => row),
    rolls: thrown.flatMap(({ rolls }) => rolls),
    summary: t("SHIELDS.Card.Summary", { attacker: leader?.name ?? "", weapon: name }),
    speaker: leader?.actor,
    seenBy,
  });
  if (!message) return null;
  for (const { spend } of volley) await spend();
  if (isOn("autoApply") && !game.users.activeGM) inform({ key: "SHIELDS.Card.NoGmToApply" });
  Hooks.callAll("splintered-shields.attack", message);
  return message;
}

/**
 * Attacks with a weapon card and posts the card. Throws a refusal before any die is thrown. One bearer's attacks go in
 * turn, so that each counts the arrows that the last has left.
 */
export const attack: typeof strike = (item, ...rest) => inTurn(item.actor ?? item, () => strike(item, ...rest));
