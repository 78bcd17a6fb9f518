import { t } from "../foundry/notify.ts";
import { stillStrikes, tiedAmong } from "./ties.ts";

function tag(row: Element, key: string): void {
  const note = Object.assign(document.createElement("span"), { className: "shields-tag", textContent: t(key) });
  row.querySelector(".token-name .name")?.after(note);
}

/** Brackets each tie in the tracker. A tie with someone whom this user cannot see is not shown. */
export function markTies(combat: Combat.Implementation | null | undefined, element: HTMLElement): void {
  for (const stale of element.querySelectorAll(".shields-tag")) stale.remove();
  if (!combat) return;
  const seen = combat.turns.filter(({ hidden, isOwner }) => isOwner || !hidden);
  const tied = tiedAmong(combat, seen);
  for (const combatant of seen) {
    const row = element.querySelector(`li.combatant[data-combatant-id="${combatant.id}"]`);
    if (!row) continue;
    row.classList.toggle("shields-tied", tied.includes(combatant));
    if (stillStrikes(combatant)) tag(row, "SHIELDS.Initiative.StillStrikes");
    else if (tied.includes(combatant)) tag(row, "SHIELDS.Initiative.Tie");
  }
}
