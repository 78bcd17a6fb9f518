import { h } from "../host/dom.ts";
import { Hooks } from "../host/hooks.ts";
import { i18n } from "../host/i18n.ts";
import { session } from "../host/session.ts";
import { refuseUnknown } from "../host/strict.ts";
import type { Data } from "../shared/objects.ts";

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

/** An entry of a menu that serves many rows. */
export interface Entry {
  label: string;
  visible: boolean | ((row: HTMLElement) => unknown);
  run(event: Event, row: HTMLElement): unknown;
}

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
    run: (event, row) => (older ? handler(row) : handler(event, row)),
  };
}

/** What a system adds to a menu. It is gathered once, before `ready`, so a listener added later adds nothing. */
export function gatherEntries(documentName: string, app: object): Entry[] {
  const added: Data[] = [];
  Hooks.callAll(`get${documentName}ContextOptions`, app, added);
  return added.map(readEntry);
}

export const shownFor = (row: HTMLElement, entries: Entry[]): MenuItem[] =>
  entries
    .filter(({ visible }) => (typeof visible === "function" ? visible(row) : visible))
    .map(({ label, run }) => ({ label, run: (event) => run(event, row) }));
