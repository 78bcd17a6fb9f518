import { ApplicationV2, instances } from "../host/apps/application.ts";
import type { ChatMessage } from "../host/documents/chat-message.ts";
import { closest, h } from "../host/dom.ts";
import { game } from "../host/game.ts";
import { Hooks } from "../host/hooks.ts";
import { i18n } from "../host/i18n.ts";
import { session } from "../host/session.ts";
import { refuseUnknown } from "../host/strict.ts";
import type { Data } from "../shared/objects.ts";
import { showMenu } from "./menu.ts";

interface Entry {
  label: string;
  visible: boolean | ((card: HTMLElement) => unknown);
  run(event: Event, card: HTMLElement): unknown;
}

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

function readEntry(given: Data): Entry {
  const older = session.generation === 13;
  const [label, visible, click] = older
    ? (["name", "condition", "callback"] as const)
    : (["label", "visible", "onClick"] as const);
  refuseUnknown("A context menu entry", given, [label, visible, click, "icon", "group", "classes"]);
  const handler = given[click] as (...args: unknown[]) => unknown;
  return {
    label: i18n.localize(given[label] as string),
    visible: (given[visible] ?? true) as Entry["visible"],
    run: (event, card) => (older ? handler(card) : handler(event, card)),
  };
}

/** The entries are gathered once, before `ready`, so a listener added later adds nothing. */
export function attachMenu(log: HTMLElement, app: object): void {
  const added: Data[] = [];
  Hooks.callAll("getChatMessageContextOptions", app, added);
  const entries = [...OWN_ENTRIES, ...added.map(readEntry)];
  log.addEventListener("contextmenu", (event) => {
    const card = closest(event, ".chat-message");
    if (!card) return;
    const shown = entries.filter(({ visible }) => (typeof visible === "function" ? visible(card) : visible));
    showMenu(
      event,
      shown.map(({ label, run }) => ({ label, run: (click) => run(click, card) })),
    );
  });
}
