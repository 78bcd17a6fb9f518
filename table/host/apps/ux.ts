import { asData, type Data } from "../../shared/objects.ts";
import { h, parse } from "../dom.ts";
import { refuseUnknown } from "../strict.ts";
import { enrichHTML } from "./enrich.ts";

export class TextEditor {
  static implementation = TextEditor;

  static enrichHTML = enrichHTML;

  static getDragEventData(event: DragEvent): Data {
    try {
      return asData(JSON.parse(event.dataTransfer?.getData("text/plain") ?? ""));
    } catch {
      return {};
    }
  }
}

/** A plain stand-in for the rich text editor: it edits the HTML as text and saves by its button. */
export class ProseMirror extends HTMLElement {
  static formAssociated = true;
  value = "";

  get name() {
    return this.getAttribute("name") ?? "";
  }

  connectedCallback(): void {
    if (!this.hasAttribute("value")) return;
    this.value = this.getAttribute("value") ?? "";
    this.removeAttribute("value");
    const shown = h("div", { class: "editor-content" }, parse(this.innerHTML));
    const box = h("textarea", { class: "editor-content", "aria-label": this.ariaLabel ?? "Text" }, this.value);
    box.addEventListener("input", () => (this.value = box.value));
    box.addEventListener("change", (event) => event.stopPropagation());
    const save = () => {
      if (this.hasAttribute("toggled")) {
        this.classList.remove("active");
        this.replaceChildren(shown, toggle);
      }
      this.dispatchEvent(new Event("change", { bubbles: true }));
    };
    const open = () => {
      this.classList.add("active");
      this.replaceChildren(
        h("div", { class: "editor-container" }, box),
        h("button", { type: "button", click: save }, "Save"),
      );
    };
    const edit = () => {
      open();
      box.focus();
    };
    const toggle = h("button", { type: "button", class: "toggle", click: edit }, "Edit");
    if (this.hasAttribute("toggled")) this.replaceChildren(shown, toggle);
    else open();
  }
}

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement | ProseMirror;

function valueOf(field: Field): unknown {
  const { dtype } = field.dataset;
  const kind = "type" in field ? field.type : "";
  if (field instanceof HTMLInputElement && kind === "checkbox") {
    return field.hasAttribute("value") && dtype !== "Boolean" ? (field.checked ? field.value : null) : field.checked;
  }
  if (field instanceof HTMLSelectElement && field.multiple) return [...field.selectedOptions].map(({ value }) => value);
  const type = dtype ?? (kind === "number" || kind === "range" ? "Number" : "String");
  if (type === "Number") return field.value === "" ? null : Number(field.value);
  if (type === "Boolean") return field.value === "true";
  return type === "JSON" ? JSON.parse(field.value) : field.value;
}

/** Every named, enabled field of a form. Fields that share a name give an array. */
export class FormDataExtended {
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    const fields = [...form.querySelectorAll<Field>(":is(input, select, textarea, prose-mirror)[name]:not(:disabled)")];
    for (const name of new Set(fields.map((field) => field.name))) {
      const named = fields.filter((field) => field.name === name);
      const radios = named.every((field) => field.matches("[type=radio]"));
      const values = named.filter((field) => !radios || field.matches(":checked")).map(valueOf);
      if (name) this.object[name] = values.length > 1 ? values : (values[0] ?? null);
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.object[image.dataset.edit ?? ""] ??= image.getAttribute("src");
    }
  }

  get(name: string): unknown {
    return this.object[name];
  }
}

interface DragDropOptions {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Partial<Record<"dragstart" | "drop", (selector?: string | null) => boolean>>;
  callbacks?: Partial<Record<"dragstart" | "dragover" | "drop", (event: DragEvent) => unknown>>;
}

export class DragDrop {
  static implementation = DragDrop;
  readonly #options: DragDropOptions;

  constructor(options: DragDropOptions = {}) {
    refuseUnknown("DragDrop", options, ["dragSelector", "dropSelector", "permissions", "callbacks"]);
    this.#options = options;
  }

  /** Sets handler properties, so binding again after each render adds no second listener. */
  bind(root: HTMLElement): this {
    const { dragSelector, dropSelector, permissions = {}, callbacks = {} } = this.#options;
    const all = (selector: string) => [...root.querySelectorAll<HTMLElement>(selector)];
    if (dragSelector && (permissions.dragstart?.(dragSelector) ?? true)) {
      for (const element of all(dragSelector)) {
        element.draggable = true;
        element.ondragstart = (event) => {
          callbacks.dragstart?.(event);
          if (event.dataTransfer?.items.length) event.stopPropagation();
        };
      }
    }
    if (!(permissions.drop?.(dropSelector) ?? true)) return this;
    for (const element of !dropSelector || root.matches(dropSelector) ? [root] : all(dropSelector)) {
      element.ondragover = (event) => {
        event.preventDefault();
        callbacks.dragover?.(event);
      };
      element.ondrop = (event) => {
        event.preventDefault();
        callbacks.drop?.(event);
      };
    }
    return this;
  }
}
