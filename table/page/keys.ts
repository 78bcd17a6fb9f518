import { view } from "../host/game.ts";
import { DIRECTIONS, step, type Direction } from "./positions.ts";

/** Foundry's own keys, which act unless the focused element keeps them. */

function keepsKeys(focused: HTMLElement): boolean {
  const { keyboardFocus } = focused.dataset;
  return keyboardFocus ? keyboardFocus === "true" : focused.matches("input, select, textarea, form button");
}

/** T targets the token under the pointer, and the arrows move those selected. Tab and Space are taken from a system's controls, though they do nothing here. */
export function watchKeys(systemId: string): void {
  document.addEventListener("keydown", (event) => {
    const focused = event.target as HTMLElement;
    if (keepsKeys(focused)) return;
    if (["Tab", " "].includes(event.key) && focused.closest(`.${systemId}`)) event.preventDefault();
    const direction = event.key.replace(/^Arrow/, "");
    if (direction in DIRECTIONS)
      for (const { document } of view.controlled) void step(document, direction as Direction);
    if (event.code !== "KeyT" || event.ctrlKey || event.metaKey) return;
    const id = document.querySelector<HTMLElement>(".token:hover")?.dataset.tokenId;
    const token = view.scene?.tokens.get(id)?.object;
    token?.setTarget(!token.isTargeted, { releaseOthers: !event.shiftKey });
  });
}
