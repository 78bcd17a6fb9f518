import DOMPurify from "dompurify";

type Attribute = string | number | boolean | null | undefined | ((event: never) => unknown);
export type Child = Node | string | false | null | undefined;

type Listeners = Record<string, (event: never) => unknown>;
const listeners = new WeakMap<EventTarget, Listeners>();

function dispatch(this: EventTarget, event: Event): void {
  listeners.get(this)?.[event.type]?.(event as never);
}

function listen(element: EventTarget, byType: Listeners): void {
  listeners.set(element, byType);
  for (const type of Object.keys(byType)) element.addEventListener(type, dispatch);
}

/** For a redraw that keeps an element in place of its newer self. */
export const passListeners = (from: Element, to: Element) => listen(to, listeners.get(from) ?? {});

/** Makes an element. A function is a listener for the event of that name, and a string child is always text. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, Attribute> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") listen(element, { ...listeners.get(element), [name]: value });
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export const icon = (classes: string) => h("i", { class: classes, "aria-hidden": "true" });

export function parse(html: string): DocumentFragment {
  const template = h("template");
  template.innerHTML = html;
  return document.importNode(template.content, true);
}

export const sanitize = (html: string) => (html.includes("<") ? DOMPurify.sanitize(html) : html);

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
export const escapeHTML = (text: unknown) => String(text).replace(/[&<>"']/g, (mark) => ENTITIES[mark] ?? mark);

export const closest = (event: Event, selector: string) =>
  event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
