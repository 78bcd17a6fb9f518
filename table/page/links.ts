import { Roll } from "../host/dice/roll.ts";
import { ChatMessage } from "../host/documents/chat-message.ts";
import { fromUuid } from "../host/documents/uuid.ts";
import { closest, escapeHTML } from "../host/dom.ts";
import { notifications } from "../host/notifications.ts";
import { openSheet } from "./panel.ts";

async function roll({ formula = "", flavor = "" }: DOMStringMap): Promise<unknown> {
  if (!Roll.validate(formula)) return notifications.error(`The table cannot roll ${escapeHTML(formula)}.`);
  return Roll.create(formula).toMessage({ speaker: ChatMessage.getSpeaker(), flavor: escapeHTML(flavor) });
}

/** In enriched text, a link opens its document and can be dragged like it, and an inline roll rolls. */
export function watchLinks(): void {
  document.addEventListener("click", async (event) => {
    const inline = closest(event, "a.inline-roll");
    await (inline ? roll(inline.dataset) : openSheet(await fromUuid(closest(event, "a[data-link]")?.dataset.uuid)));
  });
  document.addEventListener("dragstart", (event) => {
    const uuid = closest(event, "a[data-link]")?.dataset.uuid;
    if (uuid) event.dataTransfer?.setData("text/plain", JSON.stringify({ type: uuid.split(".").at(-2), uuid }));
  });
}
