import { checkLoyalty } from "../../../actions/character/loyalty.ts";
import { payWages, setWage } from "../../../actions/character/wages.ts";
import { modifierFor } from "../../../actions/modifier.ts";
import { canServe, type Retainer } from "../../../data/retainers.ts";
import type { Field } from "../../../foundry/dom.ts";
import { t } from "../../../foundry/notify.ts";
import { inTurn } from "../../../foundry/queue.ts";
import { type Click, sheetActions } from "../figure-actions.ts";

/** The controls in a retainer's row of their employer's sheet. */

function retainerAt(control: Element): Retainer | null {
  const actor = game.actors.get(control.closest<HTMLElement>("[data-retainer]")?.dataset.retainer ?? "");
  return canServe(actor) ? actor : null;
}

const ofRetainer = (handler: (retainer: Retainer, click: Click) => unknown) => (click: Click) => {
  const retainer = retainerAt(click.target);
  return retainer && handler(retainer, click);
};

export const RETAINER_ACTIONS = sheetActions({
  openRetainer: ofRetainer((retainer) => retainer.sheet?.render(true)),
  dismiss: ofRetainer((retainer) => retainer.change({ system: { retainer: { employer: "" } } })),
  payWages: ofRetainer(
    (retainer, { actor }) => actor.is("character") && inTurn(actor, () => payWages(actor, retainer)),
  ),
  checkLoyalty: ofRetainer(async (retainer, { event }) => {
    const modifier = await modifierFor(t("SHIELDS.Retainers.Check"), event);
    if (modifier !== null) await checkLoyalty(retainer, modifier);
  }),
});

/** A box in the row is named `<term>.<id>`, and is stored on the retainer. Null for any other box. */
export function saveTerm(field: Field): Promise<void> | null {
  const retainer = retainerAt(field);
  if (!retainer) return null;
  const value = Number(field.value);
  if (field.name.startsWith("wage.")) return setWage(retainer, value);
  const term = field.name.startsWith("share.")
    ? { share: value / 100 }
    : { loyalty: field.value === "" ? null : value };
  return retainer.change({ system: { retainer: term } });
}
