import type { Actor } from "../host/documents/actor.ts";
import type { Scene } from "../host/documents/scene.ts";
import type { TokenDocument } from "../host/documents/token.ts";
import { h, type Child } from "../host/dom.ts";
import { offeredStatuses } from "../host/effects/statuses.ts";
import { game } from "../host/game.ts";
import { i18n } from "../host/i18n.ts";
import { getProperty } from "../shared/objects.ts";
import { effectList, EffectsWindow } from "./effect-list.ts";
import { group, labeled, numberBox } from "./fields.ts";
import { iconButton, picture } from "./panel.ts";
import { DIRECTIONS, step, type Direction } from "./positions.ts";
import { takeTyped } from "./redraw.ts";

function statuses(actor: Actor): HTMLElement {
  const toggles = offeredStatuses(actor.type).map(({ id, name, img }) => {
    const click = (event: MouseEvent) => event.detail < 2 && actor.toggleStatusEffect(id);
    const attributes = { type: "button", "data-status-id": id, "aria-pressed": String(actor.statuses.has(id)), click };
    return h("button", attributes, picture(img), i18n.localize(name));
  });
  return group("Statuses", h("div", { class: "statuses" }, ...toggles));
}

/** A box that saves one number of the token, which it shows divided by `scale`. */
function box(token: TokenDocument, label: string, path: string, scale = 1): HTMLElement {
  const change = (event: Event) => token.update({ [path]: Number(takeTyped(event)) * scale });
  return labeled(label, numberBox(path, Number(getProperty(token, path)) / scale, change));
}

function position(token: TokenDocument): HTMLElement {
  const { size, distance, units } = (token.parent as Scene).grid;
  const arrows = (Object.keys(DIRECTIONS) as Direction[]).map((way) =>
    iconButton(`Move ${way.toLowerCase()}`, `arrow-${way.toLowerCase()}`, () => step(token, way)),
  );
  const boxes = [box(token, "Across", "x", size / distance), box(token, "Down", "y", size / distance)];
  return group(
    units ? `Position (${units})` : "Position",
    h("div", { class: "row" }, ...boxes, box(token, "Elevation", "elevation"), ...arrows),
  );
}

function lightAndSight(token: TokenDocument): HTMLElement {
  const { enabled } = token.sight;
  const vision = h("input", {
    type: "checkbox",
    checked: enabled,
    change: () => token.update({ "sight.enabled": !enabled }),
  });
  const boxes = { "Bright light": "light.bright", "Dim light": "light.dim", "Sight in the dark": "sight.range" };
  return group(
    "Light and sight",
    h("div", { class: "row" }, ...Object.entries(boxes).map(([label, path]) => box(token, label, path))),
    labeled("Has vision", vision),
  );
}

/** Stands in for Foundry's token HUD, for dragging a token, and for part of its configuration. */
class TokenHud extends EffectsWindow {
  protected override draw(): Child[] {
    const token = this.subject as TokenDocument;
    const { actor } = token;
    return [
      actor && statuses(actor),
      position(token),
      game.user.isGM && lightAndSight(token),
      actor && effectList(actor),
    ];
  }
}

export const openHud = (token: TokenDocument) => TokenHud.open(token, `Token: ${token.name}`);
