import type { Ruleset } from "../../src/ruleset/ruleset.ts";
import type { LiveRow } from "../data/card.ts";
import { t } from "../foundry/notify.ts";
import { knowsArmorOf } from "../data/secrets.ts";
import { reachesGm } from "../messages/viewers.ts";
import { methodName } from "../world/words.ts";
import { arithmeticView } from "./arithmetic-view.ts";
import { controlsView } from "./controls-view.ts";
import { rollsView } from "./dice-view.ts";
import { slotsView } from "./slots-view.ts";
import type { Subject } from "./subject.ts";
import { outcomeView, verdictView } from "./verdict-view.ts";
import { defensesView, mayDecideSaves, powerSlotsView, rollSavesView, savesView } from "./powers-view.ts";
import { mayUndoUse } from "../authority/refunds.ts";
import { hidesCause, hidesWorkings } from "./concealed.ts";

/** The weapon or spell behind a row, unless naming it would only repeat the verdict or tell a secret. */
function causeOf({ row }: LiveRow): string {
  if (row.kind === "attack") return row.weapon.name;
  return row.kind !== "power" && row.source === t(`SHIELDS.Verdict.${row.kind}`) ? "" : row.source;
}

interface Reading {
  isPrompt: boolean;
  /** It is the card's only row. */
  isAlone: boolean;
  mayAssign: boolean;
  knowsArmor: boolean;
  unfolded: boolean;
}

/** What a row tells, without the buttons that settle it. The Workshop's trial card is drawn from this too. */
export function rowStoryView(live: LiveRow, ruleset: Ruleset, reading: Reading) {
  const { id, row, stage, result } = live;
  const { isPrompt, isAlone, knowsArmor, unfolded } = reading;
  // A private blow tells its victim nothing of who struck, or with what.
  const attack = row.kind === "attack" && !isPrompt ? row : null;
  const showsSums = result && !isPrompt && stage !== "unassigned" && !hidesWorkings(row);
  return {
    id,
    stage,
    attacker: attack?.attacker ?? (row.kind === "power" && !isPrompt && isAlone ? row.attacker : undefined),
    target: row.target,
    cause: isPrompt ? "" : causeOf(live),
    slots: attack ? slotsView(attack, live, ruleset, reading) : [],
    verdict: { ...verdictView(live, ruleset), ...(isPrompt && { effect: "" }) },
    outcome: outcomeView(live, ruleset),
    saves: savesView(live, ruleset),
    defenses: isPrompt || hidesWorkings(row) ? null : defensesView(live),
    fold: showsSums && t("SHIELDS.Card.Arithmetic"),
    unfolded,
    sums: showsSums && unfolded ? arithmeticView(result, knowsArmor) : [],
  };
}

function rowView(live: LiveRow, { model, rows, isPrompt }: Subject, unfolded: boolean) {
  const { row, stage, frozen, closed } = live;
  const { ruleset } = model.card;
  const many = rows.length > 1;
  const mayAssign = !frozen && !closed && model.parent.canUserModify(game.user, "update");
  const knowsArmor = knowsArmorOf(row.target);
  const story = rowStoryView(live, ruleset, { isPrompt, isAlone: !many, mayAssign, knowsArmor, unfolded });
  const controls = controlsView(live, ruleset, { mayAssign, reachesGm: reachesGm(model.parent) });
  const decide = mayDecideSaves(live) ? { roll: stage === "resist" && many } : null;
  const foldsAmounts = Boolean(controls.amounts) && (many || !controls.main);
  const foldsMore = foldsAmounts || (decide !== null && many);
  return { ...story, decide, controls, foldsAmounts, fold: foldsMore ? t("SHIELDS.Card.More") : story.fold };
}

/** The line at the foot of a card. */
export function rulesLine(ruleset: Ruleset, isAttack: boolean): string {
  const track = t(`SHIELDS.Track.${ruleset.track}.Name`);
  return isAttack ? `${methodName(ruleset)} · ${track}` : track;
}

/** All that the card's template shows to this user. */
export function cardView(subject: Subject, openRows: ReadonlySet<string>) {
  const { model, rows, isPrompt } = subject;
  const { ruleset } = model.card;
  const ready = rows.filter(({ stage, closed }) => stage === "ready" && !closed).length;
  const isAttack = rows.some(({ row }) => row.kind === "attack");
  const many = rows.length > 1;
  const powerRow = rows.map(({ row }) => row).find((row) => row.kind === "power");
  const dice = isAttack || isPrompt || powerRow ? [] : rollsView(model.parent.rolls);
  const powerDice = powerRow && !isPrompt && !hidesCause(powerRow) ? powerSlotsView(powerRow) : [];
  const ownSlots = dice.length > 0 ? [{ dice }] : powerDice;
  const views = rows.map((row) => rowView(row, subject, openRows.has(row.id)));
  // A volley names its weapon once, if there is only one.
  const [shared = "", ...others] = new Set(views.map(({ cause }) => cause));
  const cause = others.length === 0 ? shared : "";
  const count = t(isAttack ? "SHIELDS.Card.Attacks" : "SHIELDS.Card.Targets", { count: rows.length });
  return {
    many,
    title: [cause, count].filter(Boolean).join(" · "),
    dice: many ? dice : [],
    powerDice: many ? powerDice : [],
    rollSaves: rollSavesView(rows),
    rows: views.map((view) => ({
      ...view,
      cause: many && cause ? "" : view.cause,
      slots: !many && ownSlots.length > 0 ? ownSlots : view.slots,
    })),
    applyAll: game.user.isGM && many && ready > 0 ? t("SHIELDS.Card.ApplyAll", { count: ready }) : null,
    undoUse: !isPrompt && mayUndoUse(model) && "SHIELDS.Magic.GiveBack",
    useUndone: model.useUndone && !rows.some(({ settled }) => settled),
    rules: rulesLine(ruleset, isAttack),
  };
}
