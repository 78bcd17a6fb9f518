import type { Figure } from "../../../../src/figure/figure.ts";
import type { Weapon } from "../../../../src/figure/weapon.ts";
import { BlowOdds } from "../../../../src/odds/attack.ts";
import { type Job, orRefused } from "../../../../src/util/job.ts";
import { Refusal } from "../../../../src/util/phrase.ts";
import { armorsFor } from "../../../../src/odds/columns.ts";
import type { Ruleset } from "../../../../src/ruleset/ruleset.ts";
import { targetedTokens } from "../../../data/participants.ts";
import { say } from "../../../foundry/notify.ts";
import { inSlices, runSlice } from "../../../foundry/slices.ts";
import { currentRuleset } from "../../../world/ruleset.ts";
import type { FigureSheet } from "../figure-sheet.ts";
import { isOn } from "../../../world/switches.ts";
import { cardOdds, COLUMNS_ABREAST, type Line, type Target } from "./card-odds.ts";
import { withoutDefenses } from "../../../../src/powers/defend.ts";
import { weaponOnCard } from "../weapon-view.ts";

/** Fills the `[data-odds]` slots of a sheet's weapon cards. A sheet that is opening paints first, and long work is sliced. */

const MOST_REMEMBERED = 500;

const remembered = new WeakMap<Ruleset, Map<string, Line[]>>();
/** Cancels the work under way for a sheet, so that a late answer cannot replace a newer one. */
const filling = new WeakMap<FigureSheet, AbortController>();

/** Rewrites only the lines that differ, since styling and laying them out costs more than working them out. */
function show(slot: Element, lines: Line[]): void {
  for (const [at, { className, text }] of lines.entries()) {
    const box = slot.children[at] ?? slot.appendChild(document.createElement("div"));
    if (box.className !== className) box.className = className;
    const words = box.firstChild ?? box.appendChild(new Text());
    if (words.nodeValue !== text) words.nodeValue = text;
  }
  while (slot.children.length > lines.length) slot.lastElementChild?.remove();
}

/** The odds against someone would give their armor away, and their defenses, which no setting reveals. */
function knownTarget(bearer: Actor.Implementation): Target | null {
  const token = targetedTokens().findLast(({ actor }) => actor?.uuid !== bearer.uuid);
  const actor = token?.actor;
  if (!token || !actor?.stats || !(actor.isOwner || isOn("revealArmor"))) return null;
  const figure = actor.stats.figureAs();
  return { name: token.name, figure: actor.isOwner ? figure : withoutDefenses(figure) };
}

export async function fillSlots(sheet: FigureSheet, firstRender = false): Promise<void> {
  const { document: bearer, element } = sheet;
  const attacker = bearer.stats?.figureAs();
  if (!attacker) return;
  filling.get(sheet)?.abort();
  const ruleset = currentRuleset();
  const known = remembered.get(ruleset) ?? new Map<string, Line[]>();
  remembered.set(ruleset, known);
  if (known.size > MOST_REMEMBERED) known.clear();
  const target = knownTarget(bearer);
  const matchup = JSON.stringify([attacker, target]);

  const pending: { slot: Element; weapon: Weapon; key: string }[] = [];
  for (const slot of element.querySelectorAll<HTMLElement>("[data-odds]")) {
    const item = bearer.items.get(slot.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
    const weapon = item?.is("weapon") && weaponOnCard(item, ruleset);
    if (!weapon || weapon instanceof Refusal) {
      show(slot, []);
      continue;
    }
    const bands = Math.ceil(armorsFor(weapon, ruleset).length / COLUMNS_ABREAST);
    if (bands > 1 || slot.style.length > 0) slot.style.setProperty("--bands", String(bands));
    const key = JSON.stringify(weapon) + matchup;
    const odds = known.get(key);
    if (odds && !firstRender) show(slot, odds);
    else pending.push({ slot, weapon, key });
  }
  if (pending.length === 0) return;

  function* fill(striker: Figure): Job<void> {
    const shared = new BlowOdds();
    for (const { slot, weapon, key } of pending) {
      if (!slot.isConnected) continue;
      const made =
        known.get(key) ?? (yield* orRefused(cardOdds({ attacker: striker, weapon }, target, ruleset, shared)));
      const odds = made instanceof Refusal ? [{ className: "lead", text: say(made.phrase) }] : made;
      known.set(key, odds);
      show(slot, odds);
    }
  }
  const job = fill(attacker);
  // On a redraw, new odds share the frame with whatever changed them.
  if (!firstRender && runSlice(job).done) return;
  const control = new AbortController();
  filling.set(sheet, control);
  await new Promise(requestAnimationFrame);
  await inSlices(job, control.signal);
}
