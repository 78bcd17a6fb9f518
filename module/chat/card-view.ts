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
function causeOf({ row }: LiveRow, { isPrompt }: Subject): string {
  if (isPrompt) return "";
  if (row.kind === "attack") return row.weapon.name;
  return row.kind !== "power" && row.source === t(`SHIELDS.Verdict.${row.kind}`) ? "" : row.source;
}

function rowView(live: LiveRow, subject: Subject, unfolded: boolean) {
  const { model, rows, isPrompt } = subject;
  const { id, row, stage, result, frozen, closed } = live;
  const { ruleset } = model.card;
  // A private blow tells its victim nothing of who struck, or with what.
  const attack = row.kind === "attack" && !isPrompt ? row : null;
  const mayAssign = !frozen && !closed && model.parent.canUserModify(game.user, "update");
  const knowsArmor = knowsArmorOf(row.target);
  const showsSums = result && !isPrompt && stage !== "unassigned" && !hidesWorkings(row);
  const controls = controlsView(live, ruleset, { mayAssign, reachesGm: reachesGm(model.parent) });
  const decide = mayDecideSaves(live) ? { roll: stage === "resist" && rows.length > 1 } : null;
  const foldsAmounts = Boolean(controls.amounts) && (rows.length > 1 || !controls.main);
  const foldsMore = foldsAmounts || (decide !== null && rows.length > 1);
  return {
    id,
    stage,
    attacker: attack?.attacker ?? (row.kind === "power" && !isPrompt && rows.length === 1 ? row.attacker : undefined),
    target: row.target,
    cause: causeOf(live, subject),
    slots: attack ? slotsView(attack, live, ruleset, { mayAssign, knowsArmor }) : [],
    verdict: { ...verdictView(live, ruleset), ...(isPrompt && { effect: "" }) },
    outcome: outcomeView(live, ruleset),
    saves: savesView(live, ruleset),
    defenses: isPrompt || hidesWorkings(row) ? null : defensesView(live),
    decide,
    controls,
    foldsAmounts,
    fold: (showsSums || foldsMore) && t(foldsMore ? "SHIELDS.Card.More" : "SHIELDS.Card.Arithmetic"),
    unfolded,
    sums: showsSums && unfolded ? arithmeticView(result, knowsArmor) : [],
  };
}

/** All that the card's template shows to this user. */
export function cardView(subject: Subject, openRows: ReadonlySet<string>) {
  const { model, rows, isPrompt } = subject;
  const { ruleset } = model.card;
  const ready = rows.filter(({ stage, closed }) => stage === "ready" && !closed).length;
  const isAttack = rows.some(({ row }) => row.kind === "attack");
  const track = t(`SHIELDS.Track.${ruleset.track}.Name`);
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
    rules: isAttack ? `${methodName(ruleset)} · ${track}` : track,
  };
}
