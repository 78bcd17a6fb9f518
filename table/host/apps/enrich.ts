import { asData, asText, type Data, getProperty } from "../../shared/objects.ts";
import { CONFIG } from "../config.ts";
import { fromUuid } from "../documents/uuid.ts";
import { h } from "../dom.ts";
import { refuseUnknown, report, Violation } from "../strict.ts";

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher(match: RegExpMatchArray, options: Data): Promise<HTMLElement | null> | HTMLElement | null;
  onRender?(element: HTMLElement): unknown;
}

export function contentLink(uuid: string, label: string): HTMLElement {
  return h("a", { class: "content-link", draggable: "true", "data-link": true, "data-uuid": uuid }, label);
}

const LINKS: Enricher = {
  pattern: /@UUID\[([\w.-]+)\](?:\{([^}]*)\})?/g,
  enricher: async ([, uuid = "", label]) =>
    contentLink(uuid, label ?? asText((await fromUuid(uuid).catch(() => null))?.name ?? uuid)),
};

const ROLLS: Enricher = {
  pattern: /\[\[\/r(?:oll)? ([^\]#]+)(?:#([^\]]*))?\]\](?:\{([^}]*)\})?/gi,
  enricher([, typed = "", flavor, label], { rollData }) {
    const formula = typed
      .trim()
      .replace(/@([\w.]+)/g, (name, path: string) => asText(getProperty(asData(rollData), path) ?? name));
    return h("a", { class: "inline-roll roll", "data-formula": formula, "data-flavor": flavor }, label ?? formula);
  },
};

/** Enriched content travels as HTML text and loses its listeners, so `onRender` is called as it enters the page. */
export class EnrichedContent extends HTMLElement {
  connectedCallback(): void {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

function textNodes(root: Node): Text[] {
  return [...root.childNodes].flatMap((node) => (node instanceof Text ? node : textNodes(node)));
}

async function run(root: Node, config: Enricher, options: Data): Promise<void> {
  refuseUnknown("An enricher", config, ["id", "pattern", "enricher", "onRender"]);
  const { id, pattern, onRender } = config;
  if (!pattern.global) throw new Violation(`The pattern ${pattern} of an enricher must be global.`);
  if (onRender && !id) throw new Violation("An enricher with onRender needs an id.");
  for (const node of textNodes(root)) {
    // From the last match to the first, so that the earlier ones keep their places.
    for (const match of [...node.data.matchAll(pattern)].reverse()) {
      const element = await Promise.resolve(config.enricher(match, options)).catch(report);
      if (!element) continue;
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      const wrapper = onRender && node.ownerDocument.createElement("enriched-content");
      wrapper?.setAttribute("enricher", asText(id));
      wrapper?.append(element);
      matched.replaceWith(wrapper ?? element);
    }
  }
}

/** Hides secrets, makes links and roll buttons, and runs the system's enrichers on the text. It does not sanitize. */
export async function enrichHTML(html: string | null, options: Data = {}): Promise<string> {
  refuseUnknown("enrichHTML", options, ["secrets", "relativeTo", "rollData", "documents", "links", "rolls", "custom"]);
  const { secrets, documents = true, rolls = true, custom = true } = options;
  const holder = h("template");
  holder.innerHTML = html ?? "";
  if (!secrets) for (const secret of holder.content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  const enrichers = [documents ? LINKS : [], rolls ? ROLLS : [], custom ? CONFIG.TextEditor.enrichers : []].flat();
  for (const enricher of enrichers) await run(holder.content, enricher, options);
  return holder.innerHTML;
}
