const ENTITIES = new Map(
  Object.entries({
    amp: "&",
    lt: "<",
    gt: ">",
    quot: '"',
    apos: "'",
    nbsp: " ",
    times: "×",
    minus: "−",
    frac12: "½",
    lsquo: "‘",
    rsquo: "’",
    ldquo: "“",
    rdquo: "”",
    prime: "′",
    ndash: "–",
    mdash: "—",
    hellip: "…",
  }),
);

function characterOf(entity: string, name: string): string {
  const code = name.startsWith("#") ? Number(name.replace("#", "0")) : 0;
  return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : (ENTITIES.get(name) ?? entity);
}

/** The words of some HTML, a line for each paragraph or row. They are text, and no safer as HTML than they were. */
export function textOfHtml(html: string): string {
  return html
    .replace(/<(script|style)\b[^<]*<\/\1>/gi, "")
    .replace(/\s+/g, " ")
    .replace(/<\/(?:p|div|li|tr|h\d)>|<[bh]r\b[^<>]*>/gi, "\n")
    .replace(/<\/t[dh]>/gi, " ")
    .replace(/<\/?[a-z!][^<>]*>/gi, "")
    .replace(/@\w{1,20}\[[^[\]]{0,200}\]\{([^{}]{0,200})\}/g, "$1")
    .replace(/&(#?\w{1,8});/g, characterOf)
    .split("\n")
    .map((line) => line.replace(/ +/g, " ").trim())
    .filter(Boolean)
    .join("\n");
}
