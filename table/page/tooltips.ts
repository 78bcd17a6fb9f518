import { closest, h, parse, sanitize } from "../host/dom.ts";
import { i18n } from "../host/i18n.ts";

/** `data-tooltip` is a translation key or HTML. Only `data-tooltip-text` keeps users' text as text. */
export function watchTooltips(): void {
  const tooltip = document.body.appendChild(h("div", { id: "tooltip", "aria-hidden": "true", hidden: true }));
  document.addEventListener("pointerdown", () => (tooltip.hidden = true));
  document.addEventListener("pointerover", (event) => {
    const owner = closest(event, "[data-tooltip], [data-tooltip-text]");
    tooltip.hidden = !owner;
    if (!owner) return;
    const { tooltip: html, tooltipText } = owner.dataset;
    tooltip.replaceChildren(tooltipText ?? (html ? parse(sanitize(i18n.localize(html))) : (owner.ariaLabel ?? "")));
    const { left, top, bottom } = owner.getBoundingClientRect();
    tooltip.style.left = `${Math.min(left, innerWidth - tooltip.offsetWidth)}px`;
    tooltip.style.top = `${bottom + 60 > innerHeight ? top - tooltip.offsetHeight - 4 : bottom + 4}px`;
  });
}
