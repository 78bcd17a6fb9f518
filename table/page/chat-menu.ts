import { ApplicationV2, instances } from "../host/apps/application.ts";
import type { ChatMessage } from "../host/documents/chat-message.ts";
import { closest, h } from "../host/dom.ts";
import { game } from "../host/game.ts";
import type { Data } from "../shared/objects.ts";
import { gatherEntries, showMenu, shownFor, type Entry } from "./menu.ts";

export const popoutId = ({ id }: ChatMessage) => `chat-popout-${id}`;
const messageOf = (card: HTMLElement) => game.messages.get(card.dataset.messageId) as ChatMessage;

class ChatPopout extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["chat-popout", "themed", "theme-light"],
    position: { width: 300 },
  };

  override _renderHTML() {
    return (this.options.message as ChatMessage).renderHTML();
  }

  override _replaceHTML(card: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(h("ol", { class: "chat-log" }, card));
  }
}

function popOut(message: ChatMessage) {
  const id = popoutId(message);
  message.apps[id] = instances.get(id) ?? new ChatPopout({ id, message, window: { title: "Message" } });
  return message.apps[id].render({ force: true });
}

const OWN_ENTRIES: Entry[] = [
  { label: "Pop out", visible: true, run: (_, card) => popOut(messageOf(card)) },
  {
    label: "Reveal to everyone",
    visible: (card) =>
      messageOf(card).whisper.length > 0 && messageOf(card).isOwner && messageOf(card).isContentVisible,
    run: (_, card) => messageOf(card).update({ whisper: [], blind: false }),
  },
  { label: "Delete", visible: (card) => messageOf(card).isOwner, run: (_, card) => messageOf(card).delete() },
];

export function attachMenu(log: HTMLElement, app: object): void {
  const entries = [...OWN_ENTRIES, ...gatherEntries("ChatMessage", app)];
  log.addEventListener("contextmenu", (event) => {
    const card = closest(event, ".chat-message");
    if (card) showMenu(event, shownFor(card, entries));
  });
}
