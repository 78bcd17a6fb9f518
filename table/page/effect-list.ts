import { ApplicationV2, instances } from "../host/apps/application.ts";
import type { Document } from "../host/documents/document.ts";
import { isInWorld } from "../host/documents/uuid.ts";
import { closest, h, type Child } from "../host/dom.ts";
import type { ActiveEffect } from "../host/effects/active-effect.ts";
import { Hooks } from "../host/hooks.ts";
import { report } from "../host/strict.ts";
import type { Data } from "../shared/objects.ts";
import { group } from "./fields.ts";
import { button, iconButton, openSheet, picture } from "./panel.ts";
import { patch } from "./redraw.ts";

const effectsOf = (holder: Document) => holder.getEmbeddedCollection("ActiveEffect").contents as ActiveEffect[];

function row(effect: ActiveEffect, holder: Document): HTMLElement {
  const { name, disabled, parent } = effect;
  const { remaining, label } = effect.updateDuration();
  const notes = [
    parent !== holder && parent?.name,
    Number.isFinite(remaining) && label,
    disabled ? "off" : effect.isSuppressed && "not in force",
  ];
  return h(
    "li",
    { "aria-label": name },
    picture(effect.img),
    h(
      "button",
      { type: "button", class: "entry-name", "aria-label": `Edit ${name}`, click: () => openSheet(effect) },
      name,
    ),
    h("small", {}, notes.filter(Boolean).join(", ")),
    iconButton(`Turn off ${name}`, "power-off", () => effect.update({ disabled: !disabled }), disabled),
    iconButton(`Delete ${name}`, "trash", () => effect.delete()),
  );
}

/** The effects of an actor and its items, or of an item. In Foundry it is a system's sheet that lists them. */
export function effectList(holder: Document): HTMLElement {
  const holders = [holder, ...(holder.collections.items ?? [])];
  const owner = h(
    "select",
    { "aria-label": "Holder of the new effect" },
    ...holders.map(({ name }) => h("option", {}, `on ${name}`)),
  );
  const data = [{ name: "New effect", img: "icons/svg/aura.svg" }];
  const add = (event: Event) => {
    const chosen = holders[closest(event, ".row")?.querySelector("select")?.selectedIndex ?? 0];
    return chosen?.createEmbeddedDocuments("ActiveEffect", data, { renderSheet: true });
  };
  return group(
    "Effects",
    h("ul", { class: "directory-list" }, ...holders.flatMap(effectsOf).map((effect) => row(effect, holder))),
    h("div", { class: "row" }, button("Add an effect", add), holders.length > 1 && owner),
  );
}

/** A window that follows one document through every write and every move of the clock. */
export class EffectsWindow extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { classes: ["table-form"], position: { width: 400 } };

  static open(subject: Document, title: string): void {
    const id = `${this.name}-${subject.uuid.replaceAll(".", "-")}`;
    (instances.get(id) ?? new this({ id, subject, window: { title } })).render({ force: true }).catch(report);
  }

  get subject() {
    return this.options.subject as Document;
  }

  protected draw(): Child[] {
    return [effectList(this.subject)];
  }

  override async _renderHTML(): Promise<Child[]> {
    return this.draw();
  }

  override _replaceHTML(children: Child[], content: HTMLElement): void {
    patch(content, children);
  }
}

export function watchEffectWindows(): void {
  const refresh = () => {
    for (const app of instances.values())
      if (app instanceof EffectsWindow)
        (isInWorld(app.subject) && app.subject.isOwner ? app.render() : app.close()).catch(report);
  };
  for (const hook of ["practiceTable.write", "updateWorldTime"]) Hooks.on(hook, refresh);
}
