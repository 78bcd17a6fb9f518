import { Refusal } from "../../../../src/util/phrase.ts";
import { armorsFor } from "../../../../src/odds/columns.ts";
import type { Ruleset } from "../../../../src/ruleset/ruleset.ts";
import { targetedTokens } from "../../../data/participants.ts";
import { orRefusal, say } from "../../../foundry/notify.ts";
import { currentRuleset } from "../../../world/ruleset.ts";
import { FigureSheet } from "../figure-sheet.ts";
import { isOn } from "../../../world/switches.ts";
import { cardOdds, COLUMNS_ABREAST, type Target } from "./card-odds.ts";

/** Fills the `[data-odds]` slots of a sheet's weapon cards. What is not yet known is worked out after the paint. */

const MOST_REMEMBERED = 500;

const remembered = new WeakMap<Ruleset, Map<string, Node>>();
/** What each slot should show, so that a late answer cannot replace a newer one. */
const wanted = new WeakMap<Element, string>();

const afterPaint = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** The odds against someone would give their armor away. */
function knownTarget(bearer: Actor.Implementation): Target | null {
  const token = targetedTokens().findLast(({ actor }) => actor?.uuid !== bearer.uuid);
  const actor = token?.actor;
  if (!token || !actor?.stats || !(actor.isOwner || isOn("revealArmor"))) return null;
  return { name: token.name, figure: actor.stats.figure };
}

export async function fillSlots({ document: bearer, element }: FigureSheet, firstRender = false): Promise<void> {
  const attacker = bearer.stats?.figure;
  if (!attacker) return;
  const ruleset = currentRuleset();
  const known = remembered.get(ruleset) ?? new Map<string, Node>();
  remembered.set(ruleset, known);
  if (known.size > MOST_REMEMBERED) known.clear();
  const target = knownTarget(bearer);
  const matchup = JSON.stringify([attacker, target]);

  const pending: (() => void)[] = [];
  for (const slot of element.querySelectorAll<HTMLElement>("[data-odds]")) {
    const item = bearer.items.get(slot.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
    const weapon = item?.is("weapon") && orRefusal(() => item.system.asWeapon(ruleset));
    if (!weapon || weapon instanceof Refusal) continue;
    const bands = Math.ceil(armorsFor(weapon, ruleset).length / COLUMNS_ABREAST);
    if (bands > 1 || slot.style.length > 0) slot.style.setProperty("--bands", String(bands));
    const key = JSON.stringify(weapon) + matchup;
    if (wanted.get(slot) === key) continue;
    wanted.set(slot, key);
    const fill = () => {
      if (wanted.get(slot) !== key) return;
      const made = known.get(key) ?? orRefusal(() => cardOdds(attacker, weapon, target, ruleset));
      const odds = made instanceof Refusal ? new Text(say(made.phrase)) : made;
      known.set(key, odds);
      slot.replaceChildren(odds.cloneNode(true));
    };
    // On a redraw, known odds go in at once, or they would blink.
    if (known.has(key) && !firstRender) fill();
    else pending.push(fill);
  }
  if (pending.length === 0) return;
  await afterPaint();
  for (const fill of pending) fill();
}

export function fillOpenSheets(): void {
  for (const app of foundry.applications.instances.values()) {
    if (app instanceof FigureSheet && app.rendered) void fillSlots(app);
  }
}
