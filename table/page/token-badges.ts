import { CONFIG } from "../host/config.ts";
import type { Scene } from "../host/documents/scene.ts";
import type { TokenDocument } from "../host/documents/token.ts";
import { h, icon } from "../host/dom.ts";
import { picture } from "./panel.ts";
import { distanceFromSelected } from "./positions.ts";

function lightOf({ light, parent }: TokenDocument): HTMLElement | false {
  const radius = Math.max(light.bright, light.dim);
  const text = `Light ${radius} ${(parent as Scene).grid.units}`.trim();
  return radius > 0 && h("span", { class: "light" }, icon("fa-solid fa-fire"), text);
}

/** What a map would show on a token: the icons of its effects, and its light. The dead are marked beside their bar. */
export function badges(token: TokenDocument): HTMLElement {
  const effects = (token.actor?.appliedEffects ?? [])
    .filter((effect) => effect._showsIcon && !effect.statuses.has(CONFIG.specialStatusEffects.DEFEATED))
    .map(({ img, name }) => h("span", { class: "condition" }, picture(img), name));
  return h("div", { class: "badges" }, ...effects, lightOf(token));
}

export function distanceBadge(token: TokenDocument): HTMLElement | undefined {
  const distance = distanceFromSelected(token);
  return distance ? h("small", { class: "distance", title: "From the selected token" }, distance) : undefined;
}
