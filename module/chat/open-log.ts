import { isDueAutomatically } from "../authority/auto-apply.ts";
import { asksVictim, cardModelOf, type LiveRow, readableRows } from "../data/card.ts";
import { reachesGm } from "../messages/viewers.ts";

/** Foundry starts with its sidebar collapsed, where a question on a card would go unseen. */

export function openLog(): void {
  if (ui.sidebar?.expanded !== false) return;
  ui.sidebar.changeTab("chat", "primary");
  ui.sidebar.expand();
}

function waitsOnUser(message: ChatMessage.Implementation, live: LiveRow): boolean {
  const { stage, closed, actor } = live;
  const { isGM } = game.user;
  // The owners of a private card's victim are asked by a prompt.
  if (asksVictim(live)) return reachesGm(message) && (isGM ? !actor?.hasPlayerOwner : actor?.isOwner === true);
  const model = cardModelOf(message);
  if (!model || closed || !message.isContentVisible) return false;
  if (stage === "unassigned") return message.author === game.user;
  return isGM && (stage === "untargeted" || (stage === "ready" && !isDueAutomatically(model, live)));
}

/** Opens the log if one of these rows waits on this user. */
export function openLogFor(message: ChatMessage.Implementation, rowIds: string[]): void {
  if (ui.sidebar?.expanded !== false || rowIds.length === 0) return;
  if (readableRows(message).some((row) => rowIds.includes(row.id) && waitsOnUser(message, row))) openLog();
}
