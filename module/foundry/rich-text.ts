/** Rich text as plain words, for cards and lists that show no HTML. */

/** `[[/r 2d6]]`, `[[/gmr 2d6 # why]]{a label}` or `[[2d6]]`. */
export const INLINE_ROLL = /\[\[(?:\/[a-z]+ )?([^\]#]*)(?:#[^\]]*)?\]\](?:\{([^}]*)\})?/gi;
const LINK = /@[A-Z]\w*\[([^\]]*)\](?:\{([^}]*)\})?/g;

function nameAt(uuid: string): string {
  try {
    const linked = fromUuidSync(uuid);
    return linked && "name" in linked ? String(linked.name) : uuid;
  } catch {
    // A malformed UUID throws, as does one for a document inside a compendium's entry.
    return uuid;
  }
}

/** A description's paragraphs, less its secrets. An inline roll reads as its formula, and a link as its label. */
export function paragraphsOf(html: string): string[] {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const secret of body.querySelectorAll(".secret:not(.revealed)")) secret.remove();
  return Array.from(body.childNodes, (node) =>
    (node.textContent ?? "")
      .replace(INLINE_ROLL, (_, formula: string, label?: string) => label ?? formula.trim())
      .replace(LINK, (_, uuid: string, label?: string) => label ?? nameAt(uuid))
      .trim(),
  ).filter(Boolean);
}
