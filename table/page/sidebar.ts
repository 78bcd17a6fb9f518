import { h, icon } from "../host/dom.ts";
import { Hooks } from "../host/hooks.ts";
import { hasQuirk } from "../host/quirks.ts";
import { Violation } from "../host/strict.ts";
import { iconButton, type Panel } from "./panel.ts";

/** In Foundry the chat log is a tab of the sidebar. Here it has a column of its own, and closes with the sidebar. */

const nav = h("nav", { "aria-label": "Sidebar tabs" });
let tabs: Panel[] = [];

function show(id?: string): void {
  for (const tab of nav.querySelectorAll<HTMLElement>("[data-tab]")) tab.ariaPressed = String(tab.dataset.tab === id);
  for (const panel of tabs) panel.element.hidden = panel.id !== id;
}

function setExpanded(expanded: boolean): void {
  if (expanded === sidebar.expanded) return;
  document.body.classList.toggle("sidebar-collapsed", !expanded);
  Hooks.callAll("collapseSidebar", sidebar, !expanded);
}

/** `ui.sidebar` */
export const sidebar = {
  tabGroups: { primary: "chat" },
  get expanded() {
    return !document.body.classList.contains("sidebar-collapsed");
  },
  expand: () => setExpanded(true),
  collapse: () => setExpanded(false),

  /** Changing the tab does not open a sidebar that is closed. */
  changeTab(id: string, group: string): void {
    if (group !== "primary" || !(id === "chat" || tabs.some((panel) => panel.id === id)))
      throw new Violation(`The sidebar has no tab "${id}" in the group "${group}".`);
    sidebar.tabGroups.primary = id;
    if (id !== "chat") show(id);
  },
};

export function drawSidebar(panels: Panel[], footer: Panel): HTMLElement {
  tabs = panels;
  const open = (id: string) => {
    sidebar.changeTab(id, "primary");
    sidebar.expand();
  };
  nav.append(
    ...panels.map(({ plan }) =>
      h(
        "button",
        { type: "button", "data-tab": plan.id, click: () => open(plan.id) },
        icon(`fa-solid fa-${plan.icon}`),
        plan.label,
      ),
    ),
  );
  show(panels[0]?.id);
  if (hasQuirk("collapsedSidebar")) document.body.classList.add("sidebar-collapsed");
  return h(
    "aside",
    { id: "sidebar", "aria-label": "Sidebar" },
    nav,
    ...[...panels, footer].map(({ element }) => element),
  );
}

export const expander = () =>
  h("div", { class: "expander" }, iconButton("Expand the sidebar", "comments", sidebar.expand));
