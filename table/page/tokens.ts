import { viewScene, type Token } from "../host/canvas.ts";
import { CONFIG, CONST, getDocumentClass } from "../host/config.ts";
import type { Actor } from "../host/documents/actor.ts";
import type { TokenDocument } from "../host/documents/token.ts";
import { fromUuid } from "../host/documents/uuid.ts";
import { h } from "../host/dom.ts";
import { game, view } from "../host/game.ts";
import { asText, type Data } from "../shared/objects.ts";
import { guide, GUIDE_HOOKS } from "./guide.ts";
import { dropZone, iconButton, openSheet, Panel, picture } from "./panel.ts";
import { freePlace } from "./positions.ts";
import { takeTyped } from "./redraw.ts";
import { badges, distanceBadge } from "./token-badges.ts";
import { openHud } from "./token-hud.ts";

export async function placeToken(actor: Actor): Promise<void> {
  const { scene } = view;
  if (!scene) return;
  const token = await actor.getTokenDocument(freePlace(scene), { parent: scene });
  if (token._source.appendNumber && !token.actorLink) {
    let number = 1;
    while (scene.tokens.getName(`${token.name} (${number})`)) number += 1;
    token.updateSource({ name: `${token.name} (${number})` });
  }
  await scene.createEmbeddedDocuments("Token", [token.toObject()]);
}

async function placeDropped({ type, uuid }: Data): Promise<void> {
  const dropped = type === "Actor" && game.user.isGM ? await fromUuid(asText(uuid)) : null;
  const actor = dropped?.pack ? await game.actors._import(dropped) : dropped;
  if (actor) await placeToken(actor as Actor);
}

/** A selected token brings the rest of the selection with it. */
async function toggleCombat(token: Token): Promise<void> {
  const documents = (token.controlled ? [...view.controlled] : [token]).map(({ document }) => document);
  if (token.document.inCombat) {
    await game.combat?.deleteEmbeddedDocuments(
      "Combatant",
      documents.flatMap(({ combatant }) => combatant?.id ?? []),
    );
    return;
  }
  const combat = game.combat ?? (await getDocumentClass("Combat").create({ active: true }));
  const joining = documents.filter(({ inCombat }) => !inCombat);
  const combatants = joining.map(({ id, parent, actorId, hidden }) => ({
    tokenId: id,
    sceneId: parent?.id,
    actorId,
    hidden,
  }));
  if (combat && !Array.isArray(combat)) await combat.createEmbeddedDocuments("Combatant", combatants);
}

/** A number with a sign adds to the bar, and a bare or `=` number sets it. */
function bar(token: TokenDocument) {
  const shown = token._drawnBar;
  if (!shown || !(token.isOwner || token.displayBars === CONST.TOKEN_DISPLAY_MODES.ALWAYS)) return null;
  const change = async (event: Event) => {
    const typed = takeTyped(event);
    const value = Number(typed.replace(/^=/, ""));
    const isDelta = /^[+-]/.test(typed);
    if (typed && Number.isFinite(value))
      await token.actor?.modifyTokenAttribute(shown.attribute, value, isDelta, shown.type === "bar");
    await tokenStrip.render();
  };
  const input = h("input", {
    value: shown.value,
    "aria-label": `Bar of ${token.name}`,
    disabled: !(token.isOwner && shown.editable),
    change,
  });
  return h("span", { class: "bar" }, input, shown.max !== undefined && `/ ${shown.max}`);
}

function tile(token: Token): HTMLElement {
  const { document, name, actor } = token;
  const dead = document.hasStatusEffect(CONFIG.specialStatusEffects.DEFEATED);
  const select = (event: MouseEvent) =>
    event.shiftKey && token.controlled ? token.release() : token.control({ releaseOthers: !event.shiftKey });
  const target = (event: MouseEvent) => token.setTarget(!token.isTargeted, { releaseOthers: !event.shiftKey });
  const states = {
    token: true,
    controlled: token.controlled,
    targeted: token.isTargeted,
    dead,
    unseen: document.hidden,
    nameless: document.displayName === CONST.TOKEN_DISPLAY_MODES.NONE,
  };
  const classes = Object.entries(states).flatMap(([state, on]) => (on ? state : []));
  const face = {
    type: "button",
    class: "face",
    "aria-label": `Select ${name}`,
    "aria-pressed": String(token.controlled),
    click: select,
  };
  const portrait = picture(document.texture.src);
  if (!document.lockRotation) portrait.style.rotate = `${document.rotation}deg`;
  const contextmenu = (event: Event) => {
    event.preventDefault();
    if (token.isOwner) openHud(document);
  };
  return h(
    "li",
    { class: classes.join(" "), "aria-label": name, "data-token-id": token.id, contextmenu },
    h("button", face, portrait, h("span", {}, name), distanceBadge(document)),
    h(
      "div",
      { class: "state" },
      bar(document),
      dead && h("em", {}, "Dead"),
      token.isOwner && iconButton(`HUD of ${name}`, "sliders", () => openHud(document)),
    ),
    h(
      "div",
      { class: "tools" },
      iconButton(`Target ${name}`, "crosshairs", target, token.isTargeted),
      actor?.visible && iconButton(`Open ${name}`, "scroll", () => openSheet(actor)),
      game.user.isGM && iconButton(`${name} in combat`, "shield-halved", () => toggleCombat(token), document.inCombat),
      game.user.isGM &&
        iconButton(`Hide ${name}`, "eye-slash", () => document.update({ hidden: !document.hidden }), document.hidden),
      game.user.isGM && iconButton(`Remove ${name}`, "trash", () => document.delete()),
    ),
    badges(document),
  );
}

function seesNothing(): boolean {
  const own = view.scene?.tokenVision && !game.user.isGM ? view.scene.tokens.filter(({ isOwner }) => isOwner) : [];
  return own.length > 0 && !own.some(({ sight }) => sight.enabled);
}

export const tokenStrip: Panel = new Panel({
  id: "tokens",
  label: "Tokens",
  watches: [
    "Scene",
    "Token",
    "Actor",
    "Item",
    "ActiveEffect",
    "Combat",
    "Combatant",
    "controlToken",
    "targetToken",
    "canvasReady",
    "canvasTearDown",
    "practiceTable.refreshBars",
    ...GUIDE_HOOKS,
  ],
  draw() {
    const scenes = game.scenes.map((scene) =>
      h("button", { type: "button", "aria-pressed": String(scene.isView), click: () => viewScene(scene) }, scene.name),
    );
    const tokens = view.scene?.tokens.contents.flatMap(({ object }) => (object?.visible ? tile(object) : [])) ?? [];
    const hint = "Click a token to select it and its crosshairs to target it. Hold Shift for several.";
    return [
      h("nav", { "aria-label": "Scenes" }, ...scenes, guide() ?? h("small", {}, hint)),
      h("ul", dropZone(placeDropped), ...tokens),
      seesNothing() &&
        h("p", { class: "blind" }, "None of your tokens has vision. In Foundry your map would be black."),
    ];
  },
});
