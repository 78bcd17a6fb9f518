import { mayUndoUse, undoUse } from "../authority/refunds.ts";
import type { CheckModel } from "../data/check.ts";
import { template } from "../foundry/system.ts";
import { rollsView } from "./dice-view.ts";
import { offerOn } from "../actions/dungeon/offers.ts";
import { listenForOffer } from "./offer-buttons.ts";

const OFFERS = {
  morale: { label: "SHIELDS.Morale.Roll", icon: "fa-flag" },
  place: { label: "SHIELDS.Wandering.Place", icon: "fa-paw" },
};

function offerView(message: ChatMessage.Implementation) {
  const offer = game.user.isGM ? offerOn(message) : null;
  return offer && { ...OFFERS[offer.job.kind], outcome: offer.outcome };
}

export async function drawCheck(model: CheckModel, content: Element): Promise<void> {
  const { title, verdict, tone, lines, useUndone, parent } = model;
  const undo = { useUndone, undoUse: mayUndoUse(model) && "SHIELDS.Card.Undo" };
  const view = { title, verdict, tone, lines, dice: rollsView(parent.rolls), offer: offerView(parent), ...undo };
  content.innerHTML = await foundry.applications.handlebars.renderTemplate(template("chat/check"), view);
  content.querySelector("[data-command=undoUse]")?.addEventListener("click", () => void undoUse(model));
  const button = content.querySelector<HTMLElement>("[data-offer]");
  if (button) listenForOffer(button, parent);
}
