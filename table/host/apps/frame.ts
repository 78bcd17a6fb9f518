import { h, icon } from "../dom.ts";
import { i18n } from "../i18n.ts";
import type { AppOptions, Control, Position } from "./options.ts";

/** Where the first window opens, clear of the sidebar, and how far each next one steps. */
const CASCADE = { left: 272, step: 28, length: 6 };
let topmost = 100;

export function bringToFront(element: HTMLElement): void {
  element.style.zIndex = String(++topmost);
}

export function cascade(open: number): Position {
  const offset = (open % CASCADE.length) * CASCADE.step;
  const belowTokens = document.getElementById("tokens")?.getBoundingClientRect().bottom ?? 0;
  return { left: CASCADE.left + offset, top: belowTokens + offset };
}

/** The least height worth keeping a sheet to. */
const LOWEST = 420;

/** Moves a window that has just opened off the chat, and shortens it to fit below the tokens. */
export function clearOfPlay(element: HTMLElement): Position {
  const { left, top, width, height } = element.getBoundingClientRect();
  const tokens = document.getElementById("tokens")?.getBoundingClientRect().bottom ?? 0;
  const chat = document.getElementById("chat")?.getBoundingClientRect().left ?? innerWidth;
  const room = Math.max(LOWEST, innerHeight - tokens);
  return { left: Math.min(left, chat - width), top: Math.max(top, tokens), ...(height > room && { height: room }) };
}

export function place(element: HTMLElement, { left, top, width, height }: Position): void {
  const pixels = (size?: number | "auto") => (typeof size === "number" ? `${size}px` : "");
  Object.assign(element.style, { width: pixels(width), height: pixels(height) });
  const within = (at: number | "auto" | undefined, room: number) => pixels(Math.max(0, Math.min(Number(at), room)));
  element.style.left = within(left, innerWidth - element.offsetWidth);
  element.style.top = within(top, innerHeight - element.offsetHeight);
}

function onDrag(handle: HTMLElement, frame: HTMLElement, move: (from: DOMRect, x: number, y: number) => void): void {
  handle.addEventListener("pointerdown", (start) => {
    if (start.target instanceof Element && start.target.closest("button")) return;
    const from = frame.getBoundingClientRect();
    handle.setPointerCapture(start.pointerId);
    handle.onpointermove = (event) => move(from, event.clientX - start.clientX, event.clientY - start.clientY);
    handle.onlostpointercapture = () => (handle.onpointermove = null);
  });
}

export function buildFrame(
  id: string,
  options: AppOptions,
  controls: Control[],
  setPosition: (position: Position) => void,
) {
  const button = ({ label, action, icon: classes = "fa-solid fa-gear" }: Control) => {
    const name = i18n.localize(label);
    return h(
      "button",
      { type: "button", class: "header-control", "data-action": action, "aria-label": name, "data-tooltip-text": name },
      icon(classes),
    );
  };
  const title = h("h1", { class: "window-title", id: `${id}-title` });
  const close = button({ label: "Close window", action: "close", icon: "fa-solid fa-xmark" });
  const header = h(
    "div",
    { class: "window-header" },
    options.window.icon && icon(options.window.icon),
    title,
    ...controls.map(button),
    close,
  );
  const content = h(options.window.contentTag, {
    class: ["window-content", ...options.window.contentClasses].join(" "),
  });
  const role = options.tag === "div" ? "dialog" : null;
  const element = h(
    options.tag,
    { id, role, class: ["application", ...options.classes].join(" "), "aria-labelledby": title.id },
    header,
    content,
  );

  element.addEventListener("pointerdown", () => bringToFront(element));
  header.addEventListener("dblclick", () => element.classList.toggle("minimized"));
  onDrag(header, element, (from, x, y) => setPosition({ left: from.left + x, top: from.top + y }));
  if (options.window.resizable) {
    const handle = element.appendChild(h("div", { class: "window-resize-handle" }));
    onDrag(handle, element, (from, x, y) => setPosition({ width: from.width + x, height: from.height + y }));
  }
  return { element: element as HTMLElement, header, title, close, content };
}
