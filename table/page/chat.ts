import { instances } from "../host/apps/application.ts";
import { Roll } from "../host/dice/roll.ts";
import { ChatMessage } from "../host/documents/chat-message.ts";
import { escapeHTML, h } from "../host/dom.ts";
import { game } from "../host/game.ts";
import { Hooks } from "../host/hooks.ts";
import { modeKey, modeLabels, modeName, readMode } from "../host/modes.ts";
import { notifications } from "../host/notifications.ts";
import { settings } from "../host/settings.ts";
import { report } from "../host/strict.ts";
import { attachMenu, popoutId } from "./chat-menu.ts";
import { button } from "./panel.ts";
import { expander, sidebar } from "./sidebar.ts";

const BATCH = 100;

const log = h("ol", { class: "chat-log" });
const earlier = button("Show earlier messages", () => inTurn(drawBatch));
const scroller = h("div", { class: "chat-scroll", tabindex: 0, role: "group", "aria-label": "Messages" }, earlier, log);
let oldestDrawn: ChatMessage | undefined;
let queue: Promise<unknown> = Promise.resolve();

const inTurn = (job: () => unknown) => (queue = queue.then(job).catch(report));
const drawn = ({ id }: ChatMessage) => log.querySelector(`:scope > [data-message-id="${id}"]`);
const scrollBottom = () => scroller.scrollTo({ top: scroller.scrollHeight });

/** One card that fails to draw does not take the log down with it. */
const draw = async (message: ChatMessage) =>
  (message.visible ? await message.renderHTML().catch(report) : undefined) ?? "";

async function drawBatch(): Promise<void> {
  const all = game.messages.contents;
  const end = oldestDrawn ? Math.max(0, all.indexOf(oldestDrawn)) : all.length;
  const batch = all.slice(Math.max(0, end - BATCH), end);
  oldestDrawn = batch[0] ?? oldestDrawn;
  earlier.hidden = end <= BATCH;
  log.prepend(...(await Promise.all(batch.map(draw))));
}

async function post(message: ChatMessage): Promise<void> {
  log.append(await draw(message));
  scrollBottom();
}

async function redraw(message: ChatMessage): Promise<void> {
  void instances.get(popoutId(message))?.render();
  if (!drawn(message)) return;
  const element = await draw(message);
  drawn(message)?.replaceWith(element);
}

export const chat = {
  element: scroller,
  scrollBottom,
  activate: () => sidebar.changeTab("chat", "primary"),

  async start(): Promise<void> {
    Hooks.on("createChatMessage", (message: ChatMessage) => inTurn(() => post(message)));
    Hooks.on("updateChatMessage", (message: ChatMessage, changes: object) =>
      inTurn(() => ("whisper" in changes && !drawn(message) ? post(message) : redraw(message))),
    );
    Hooks.on("deleteChatMessage", (message: ChatMessage) => inTurn(() => drawn(message)?.remove()));
    Hooks.on("collapseSidebar", scrollBottom);
    attachMenu(log, chat);
    await inTurn(drawBatch);
    scrollBottom();
  },
};

async function say(text: string): Promise<unknown> {
  const speaker = ChatMessage.getSpeaker();
  const [, formula, flavor = ""] = /^\/r(?:oll)?\s+([^#]*)(?:#(.*))?$/.exec(text) ?? [];
  if (formula && Roll.validate(formula)) return Roll.create(formula).toMessage({ speaker, flavor: escapeHTML(flavor) });
  if (text.startsWith("/"))
    return notifications.error("The only command here is /r, with dice and numbers, such as /r 2d6+1.");
  return text && ChatMessage.create({ speaker, content: escapeHTML(text) });
}

export function chatPanel(): HTMLElement {
  const modes = Object.entries(modeLabels()).map(([mode, label]) =>
    h("option", { value: mode, selected: mode === readMode() }, label),
  );
  const change = (): unknown => settings.set("core", modeKey(), modeName(mode.value));
  const mode = h("select", { id: "roll-mode", "aria-label": "Roll mode", change }, ...modes);
  const box = h("input", {
    id: "chat-message",
    "aria-label": "Chat",
    placeholder: "Say something, or /r 2d6",
    autocomplete: "off",
  });
  const submit = (event: Event) => {
    event.preventDefault();
    say(box.value.trim()).catch(report);
    box.value = "";
  };
  return h(
    "aside",
    { id: "chat", class: "themed theme-light", "aria-label": "Chat log" },
    expander(),
    scroller,
    h("form", { submit }, mode, box),
  );
}
