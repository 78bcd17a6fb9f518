import { CONDITIONS } from "../../../src/figure/conditions.ts";
import { conditionIcon } from "../../documents/statuses.ts";
import { isElement } from "../../foundry/dom.ts";
import { t } from "../../foundry/notify.ts";
import { type Shortcut, startDrag } from "../../foundry/shortcut.ts";
import { icon } from "../../foundry/system.ts";

/** What a sheet's buttons carry to the hotbar. Each that can be dragged has `data-shortcut`. */
function shortcutOf(control: HTMLElement, actor: Actor.Implementation): Shortcut | null {
  const { shortcut, save, ability, skill, effectId = "" } = control.dataset;
  const roll = (call: Shortcut["call"], what: string, picture: string, ...args: unknown[]): Shortcut => ({
    name: t("SHIELDS.Api.MacroName", { what, name: actor.name }),
    img: icon(picture),
    call,
    args: [actor.uuid, ...args],
  });
  if (save) return roll("rollSave", t(`SHIELDS.Save.Against.${save}`), "dice-twenty-faces-twenty", save);
  if (ability) return roll("rollCheck", t(`SHIELDS.Ability.${ability}`), "rolling-dices", ability);
  if (skill) return roll("rollCheck", t(`SHIELDS.Skill.${skill}`), "rolling-dices", skill);
  if (shortcut === "turnUndead") return roll("rollCheck", t("SHIELDS.Turn.Title"), "sunbeams", shortcut);
  if (shortcut === "morale") return roll("rollMorale", t("SHIELDS.Field.morale"), "flying-flag");

  const condition = CONDITIONS.find((id) => actor.effects.get(effectId)?.statuses.has(id));
  if (condition) {
    const name = t(`SHIELDS.Condition.${condition}`);
    return { name, img: conditionIcon(condition), call: "applyCondition", args: [null, condition] };
  }
  const item = actor.items.get(control.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
  if (!item) return null;
  return {
    name: t("SHIELDS.Api.OddsOf", { name: item.name }),
    img: icon("histogram"),
    call: "odds",
    args: [item.uuid],
  };
}

export function dragShortcut(event: DragEvent, actor: Actor.Implementation): void {
  const control = isElement(event.target) ? event.target.closest<HTMLElement>("[data-shortcut]") : null;
  const shortcut = control && shortcutOf(control, actor);
  if (shortcut) startDrag(event, shortcut);
}
