import type { ChatMessage } from "../host/documents/chat-message.ts";
import { h, parse, sanitize } from "../host/dom.ts";
import { view } from "../host/game.ts";
import { Hooks } from "../host/hooks.ts";

const LIFETIME_MS = 5000;

/** On 14, whatever a user posts in character floats over the speaker's token, unless `chatBubble` is false. */
export function watchBubbles(): void {
  Hooks.on("practiceTable.chatBubble", ({ speaker, content }: ChatMessage) => {
    const token = view.scene?.tokens.get(speaker.token);
    const tile = token && document.querySelector(`#tokens [data-token-id="${token.id}"]`);
    if (!tile) return;
    const { left, bottom } = tile.getBoundingClientRect();
    const style = `left: ${left}px; top: ${bottom}px`;
    const bubble = h("div", { class: "chat-bubble", style }, parse(sanitize(content)).textContent);
    document.body.append(bubble);
    setTimeout(() => bubble.remove(), LIFETIME_MS);
  });
}
