import { h, type Child } from "../host/dom.ts";

/** The pieces of the table's own forms. */

export const labeled = (label: string, control: HTMLElement) => h("label", {}, h("span", {}, label), control);

export const group = (legend: string, ...children: Child[]) => h("fieldset", {}, h("legend", {}, legend), ...children);

export const numberBox = (name: string, value: unknown, change?: (event: Event) => unknown) =>
  h("input", { name, change, type: "number", step: "any", value: typeof value === "number" ? value : null });

export const checkbox = (name: string, checked: unknown, value?: string) =>
  h("input", { name, type: "checkbox", value, checked: Boolean(checked) });

/** Each choice is a value and its label. */
export const select = (name: string, choices: (readonly [string | number, string])[], chosen: unknown) =>
  h("select", { name }, ...choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label)));
