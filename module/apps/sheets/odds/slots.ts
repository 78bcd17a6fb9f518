import type { Figure } from "../../../../src/figure/figure.ts";
import type { Weapon } from "../../../../src/figure/weapon.ts";
import { BlowOdds } from "../../../../src/odds/attack.ts";
import { type Job, orRefused } from "../../../../src/util/job.ts";
import { Refusal } from "../../../../src/util/phrase.ts";
import { armorsFor } from "../../../../src/odds/columns.ts";
import type { Ruleset } from "../../../../src/ruleset/ruleset.ts";
import { targetedTokens } from "../../../data/participants.ts";
import { orRefusal, say } from "../../../foundry/notify.ts";
import { inSlices } from "../../../foundry/slices.ts";
import { currentRuleset } from "../../../world/ruleset.ts";
import { FigureSheet } from "../figure-sheet.ts";
import { isOn } from "../../../world/switches.ts";
import { cardOdds, COLUMNS_ABREAST, type Target } from "./card-odds.ts";

/** Fills the `[data-odds]` slots of a sheet's weapon cards. What is not yet known is worked out after the paint. */

const MOST_REMEMBERED = 500;

const remembered = new WeakMap<Ruleset, Map<string, Node>>();
const shown = new WeakMap<Element, Node>();
/** Cancels the work under way for a sheet, so that a late answer cannot replace a newer one. */
const filling = new WeakMap<FigureSheet, AbortController>();

const NO_ODDS = new Text();

function show(slot: Element, odds: Node): void {
  if (shown.get(slot) !== odds) slot.replaceChildren(odds.cloneNode(true));
  shown.set(slot, odds);
}

/** The odds against someone would give their armor away. */
function knownTarget(bearer: Actor.Implementation): Target | null {
  const token = targetedTokens().findLast(({ actor }) => actor?.uuid !== bearer.uuid);
  const actor = token?.actor;
  if (!token || !actor?.stats || !(actor.isOwner || isOn("revealArmor"))) return null;
  return { name: token.name, figure: actor.stats.figure };
}

export async function fillSlots(sheet: FigureSheet, firstRender = false): Promise<void> {
  const { document: bearer, element } = sheet;
  const attacker = bearer.stats?.figure;
  if (!attacker) return;
  filling.get(sheet)?.abort();
  const ruleset = currentRuleset();
  const known = remembered.get(ruleset) ?? new Map<string, Node>();
  remembered.set(ruleset, known);
  if (known.size > MOST_REMEMBERED) known.clear();
  const target = knownTarget(bearer);
  const matchup = JSON.stringify([attacker, target]);

  const pending: { slot: Element; weapon: Weapon; key: string }[] = [];
  for (const slot of element.querySelectorAll<HTMLElement>("[data-odds]")) {
    const item = bearer.items.get(slot.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
    const weapon = item?.is("weapon") && orRefusal(() => item.system.asWeapon(ruleset));
    if (!weapon || weapon instanceof Refusal) {
      show(slot, NO_ODDS);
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
      const odds = made instanceof Refusal ? new Text(say(made.phrase)) : made;
      known.set(key, odds);
      show(slot, odds);
    }
  }
  const control = new AbortController();
  filling.set(sheet, control);
  await new Promise(requestAnimationFrame);
  await inSlices(fill(attacker), control.signal);
}

export function fillOpenSheets(): void {
  for (const app of foundry.applications.instances.values()) {
    if (app instanceof FigureSheet && app.rendered) void fillSlots(app);
  }
}
