import { h } from "../host/dom.ts";

export interface MenuItem {
  label: string;
  run(event: Event): unknown;
}

const dismiss = () => document.getElementById("context-menu")?.remove();
document.addEventListener("click", dismiss);
document.addEventListener("keydown", ({ key }) => key === "Escape" && dismiss());

/** Opens a context menu at the pointer. */
export function showMenu(event: MouseEvent, items: MenuItem[]): void {
  event.preventDefault();
  dismiss();
  const buttons = items.map(({ label, run }) => h("button", { type: "button", role: "menuitem", click: run }, label));
  const menu = document.body.appendChild(h("div", { id: "context-menu", role: "menu" }, ...buttons));
  menu.style.left = `${Math.min(event.clientX, innerWidth - menu.offsetWidth)}px`;
  menu.style.top = `${Math.min(event.clientY, innerHeight - menu.offsetHeight)}px`;
  buttons[0]?.focus();
}
