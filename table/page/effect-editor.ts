import { registerSheet } from "../host/apps/sheet-registry.ts";
import { DocumentSheetV2 } from "../host/apps/sheets.ts";
import type { FormDataExtended } from "../host/apps/ux.ts";
import { CONFIG } from "../host/config.ts";
import { h, type Child } from "../host/dom.ts";
import type { ActiveEffect } from "../host/effects/active-effect.ts";
import { typeOf, type Change } from "../host/effects/apply.ts";
import { CHANGE_TYPES, DURATION_UNITS, EXPIRY_EVENTS } from "../host/effects/schema.ts";
import { i18n } from "../host/i18n.ts";
import { session } from "../host/session.ts";
import { asData, asList, expandObject, type Data } from "../shared/objects.ts";
import { checkbox, group, labeled, numberBox, select } from "./fields.ts";
import { button } from "./panel.ts";

const on13 = () => session.generation === 13;
const plain = (words: string[]) => words.map((word) => [word, word] as const);

function changeRow(at: number, change?: Change): HTMLElement {
  const name = (field: string) => `changes.${at}.${field}`;
  const { key = "", value = "", phase = "initial", priority = null } = change ?? {};
  const text = typeof value === "string" ? value : JSON.stringify(value);
  return h(
    "div",
    { class: "row change" },
    labeled("Attribute key", h("input", { name: name("key"), value: key })),
    labeled("Change", select(name("type"), plain(CHANGE_TYPES), change ? typeOf(change) : "add")),
    labeled("Value", h("input", { name: name("value"), value: text })),
    !on13() && labeled("Phase", select(name("phase"), plain(["initial", "final"]), phase)),
    labeled("Priority", numberBox(name("priority"), priority)),
  );
}

function changeList({ changes }: ActiveEffect): HTMLElement {
  const rows = h("div", {}, ...changes.map((change, at) => changeRow(at, change)));
  const add = (): void => rows.append(changeRow(rows.childElementCount));
  add();
  const hint = h(
    "small",
    {},
    "A key is a path in the actor's data, starting with system. Clear a key to drop its row.",
  );
  return group("Changes", rows, hint, button("Add a change", add));
}

function durationBoxes({ seconds, rounds, turns, value, units, expiry, expired }: Data): Child[] {
  if (on13())
    return Object.entries({ Seconds: seconds, Rounds: rounds, Turns: turns }).map(([label, count]) =>
      labeled(label, numberBox(`duration.${label.toLowerCase()}`, count)),
    );
  return [
    labeled("Lasts", numberBox("duration.value", value)),
    labeled("Units", select("duration.units", plain(DURATION_UNITS), units)),
    labeled("Then ends at", select("duration.expiry", [["", "once"], ...plain(EXPIRY_EVENTS)], expiry ?? "")),
    labeled("Expired", checkbox("duration.expired", expired)),
  ];
}

/** Stands in for Foundry's own sheet for an effect, with which a GM makes one by hand. */
class EffectEditor extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["table-form"],
    position: { width: 600 },
    form: { closeOnSubmit: true },
  };

  override get title() {
    return `Effect: ${this.document.name}`;
  }

  override async _renderHTML(): Promise<HTMLElement> {
    const effect = this.document as ActiveEffect;
    const statuses = CONFIG.statusEffects.map(({ id, name }) =>
      labeled(i18n.localize(name), checkbox("statuses", effect.statuses.has(id), id)),
    );
    return h(
      "div",
      {},
      labeled("Name", h("input", { name: "name", value: effect.name, required: true })),
      labeled("Turned off", checkbox("disabled", effect.disabled)),
      effect.parent?.documentName === "Item" && labeled("Applies to the bearer", checkbox("transfer", effect.transfer)),
      changeList(effect),
      group("Duration", h("div", { class: "row" }, ...durationBoxes(asData(effect._source.duration)))),
      group("Statuses", h("div", { class: "statuses" }, ...statuses)),
      h("button", { type: "submit" }, "Save"),
    );
  }

  override _replaceHTML(form: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(...form.childNodes);
  }

  override _processFormData(_event: Event, _form: HTMLFormElement, { object }: FormDataExtended): Data {
    const { changes: rows, statuses, duration, ...rest } = expandObject(object);
    const changes = asList(Object.values(asData(rows))).filter(({ key }) => String(key).trim());
    const data = { ...rest, statuses: [statuses].flat().filter(Boolean) };
    if (!on13())
      return {
        ...data,
        system: { changes },
        duration: { ...asData(duration), expiry: asData(duration).expiry || null },
      };
    const withMode = changes.map(({ type, ...change }) => ({ ...change, mode: CHANGE_TYPES.indexOf(String(type)) }));
    return { ...data, duration, changes: withMode };
  }
}

export const registerEffectEditor = () => registerSheet("ActiveEffect", EffectEditor);
