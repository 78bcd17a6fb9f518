import { isElement } from "../../foundry/dom.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";

const watched = new WeakSet<HTMLElement>();

/** A window that has no room to grow scrolls instead, so a fold at its foot would seem to have nothing in it. */
function showOpenedFold({ target }: Event): void {
  if (isElement(target) && target.matches("details[open]:focus-within")) target.scrollIntoView({ block: "nearest" });
}

/** Foundry fits a window to the screen as it opens. One of ours that grows later, as when a fold opens, moves up. */
export function keepWindowsOnScreen(): void {
  Hooks.on("renderApplicationV2", (app) => {
    const { element } = app;
    if (!app.options.classes.includes(SYSTEM_ID) || watched.has(element)) return;
    watched.add(element);
    element.addEventListener("toggle", showOpenedFold, true);
    new ResizeObserver(() => {
      const { bottom, height } = element.getBoundingClientRect();
      const room = element.ownerDocument.documentElement.clientHeight;
      if (app.rendered && bottom > room) app.setPosition({ top: Math.max(0, room - height) });
    }).observe(element);
  });
}
