import assert from "node:assert/strict";
import { rowStateOf } from "../../../src/attack/row-state.ts";
import { marksLeft } from "../../../src/vitality/tally.ts";
import { DICE, FIGURES, isGM, maxOf, RULESETS, victimIn } from "./cast.ts";
import { bodyOf, deedsOn } from "./oracle.ts";

/** What the design promises, checked against the oracle. Each message starts with the name of the promise. */

const OPEN_FOR = 110;
const MOST_RECEIPTS = 160;

/** A row as the oracle reads it on one client's copy. */
export function rowIn({ world, log }, { cardId, rowId }) {
  const card = world.cards[cardId];
  const { kind, target, choice: written, cost } = card.rows[rowId];
  const [figure, row] = [target.uuid, `${cardId}-${rowId}`];
  const deeds = deedsOn(log, figure, row);
  const body = bodyOf(log, figure);
  const effect = body.effects.get(row);
  const last = deeds.findLast(({ act }) => act !== "save");
  const choice = effect || last?.act === "decline" ? last.choice : written;
  const blow = card.ruleset.track === "hits" ? 3 : DICE[choice];
  const old = log[figure].size - target.since > OPEN_FOR;
  return { card, kind, target, figure, row, deeds, body, effect, choice, cost: cost ?? blow, old };
}

/** The draft that a command's sender meant, by what they had on screen. */
export function deedMeant({ command, saw }, { world, log }) {
  const { ruleset } = saw.card;
  const { track } = ruleset;
  const now = RULESETS[world.ruleset];
  const step = track === "hits" ? 3 : 1;
  const shares = { full: saw.cost, half: saw.cost >> 1, double: saw.cost * 2 };
  if (track === "hits") shares.half -= shares.half % 3;
  return {
    id: command.id,
    figure: saw.figure,
    row: saw.row,
    turn: saw.deeds.length,
    knew: log[saw.figure].size,
    act: command.type === "apply" ? (saw.kind === "healing" ? "heal" : "wound") : command.type,
    marks: command.type === "save" ? step * Number(command.die >= 12) : (shares[command.amount] ?? command.amount),
    track,
    max: maxOf(saw.figure, now.track === track ? now : ruleset),
    savable: ruleset.atZero === "save" && FIGURES[saw.figure].owner !== null,
    // Whichever is in hand when the answer is heard, which may be a spare.
    shield: FIGURES[saw.figure].shields.find((id) => !bodyOf(log, saw.figure).brokenBy.has(id)),
    choice: saw.choice,
  };
}

export function checkVerdict(message, copy, verdict) {
  const { command, sender, saw } = message;
  const { type } = command;
  const now = rowIn(copy, message);
  const owns = FIGURES[now.figure].owner === sender;
  const unanswered = now.deeds.findLast(({ act }) => act !== "save")?.act !== "decline";
  const allowed = isGM(sender) || (owns && (type === "undo" ? !unanswered : type !== "apply"));
  const fresh = now.deeds.length === saw.deeds.length && now.choice === saw.choice;
  const { fell, brokenBy } = now.body;
  const shield = now.target.figure.shield?.id;
  const inHand = FIGURES[now.figure].shields.find((id) => !brokenBy.has(id));
  const asked = now.kind === "attack" && !now.effect && !fell && shield && inHand;
  const nothingHalved = command.amount === "half" && deedMeant(message, copy).marks === 0;
  const due = {
    apply: !now.effect && (now.kind === "healing" || !fell?.awaits) && !nothingHalved,
    undo: now.effect || !unanswered,
    splinter: asked && unanswered,
    decline: asked && unanswered,
    save: fell?.awaits === now.row,
  }[type];

  if (verdict.ledger) {
    assert(allowed, `permission: ${sender} may not ${type}`);
    assert(!now.old, `age: ${type} on a row too old`);
    assert(fresh, `freshness: ${type} on a row that its sender had not seen`);
    assert(due, `stage: ${type} out of turn`);
  } else {
    assert(!(allowed && !now.old && fresh && due), `acceptance: a sound ${type} was dropped`);
    const repeat = !now.old && now.deeds.some(({ id }) => id === command.id);
    assert(!(repeat && verdict.refusal), `silence: a repeated ${type} drew a complaint`);
  }
}

export function checkLedgers({ world, log }, before) {
  for (const name of Object.keys(FIGURES)) {
    if (world.ledgers[name] === before.world.ledgers[name] && log[name] === before.log[name]) continue;
    const { tally, stored } = victimIn(world, name).ledger;
    const body = bodyOf(log, name);
    const { lost, fell, brokenBy } = body;
    for (const ruleset of RULESETS) {
      const gauge = [ruleset.track, maxOf(name, ruleset)];
      assert.equal(marksLeft(tally, ...gauge), body.left(...gauge), `count: what the ${name} has left`);
    }
    assert.deepEqual(tally.taken, lost, `count: the ${name}'s wounds`);
    assert.equal(tally.down?.saveOn, fell?.awaits, `count: whether the ${name} stands`);
    assert.deepEqual(tally.splintered, Object.fromEntries(brokenBy), `shield: the ${name}'s broken shields`);
    assert(Object.keys(stored.receipts).length <= MOST_RECEIPTS, "bound: too many receipts");
    assert(Object.keys(stored.folds).length <= 10, "bound: too many folds");
    assert(Object.keys(tally.rows).length <= MOST_RECEIPTS, "bound: too many rows remembered");
  }
}

/** A row that shows as stopped or applied really was, and no other. */
export function checkCard(copy, address) {
  const { card, figure, row, effect, body, old } = rowIn(copy, address);
  if (old) return;
  const { stage, outcome } = rowStateOf(card, address.rowId, victimIn(copy.world, figure));
  assert.equal(stage === "splintered", Boolean(effect?.shield), `shield: ${row} shows as ${stage}`);
  assert.equal(stage === "save", body.fell?.awaits === row, `card: ${row} shows as ${stage}`);
  assert.equal(["splintered", "save", "applied"].includes(stage), Boolean(effect), `card: ${row} shows as ${stage}`);
  assert.equal(outcome?.took, effect?.took, `card: what ${row} took`);
  assert.equal(Boolean(outcome?.fells), Boolean(effect?.fells), `card: whether ${row} felled`);
}
