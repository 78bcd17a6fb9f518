import DOMPurify from "dompurify";
import type { ImportedActor } from "../../../src/importing/imported.ts";
import type { StatBlock } from "../../../src/statblock/stat-block.ts";
import { say, t } from "../../foundry/notify.ts";
import { seriesOf } from "../../world/words.ts";

/** Words, tables, links and pictures. Styles go too, since another system's colors may not show on our paper. */
const PROSE = {
  ALLOWED_TAGS:
    "p br hr div span section h1 h2 h3 h4 h5 h6 b strong i em u s sub sup code pre blockquote ul ol li dl dt dd table thead tbody tfoot tr th td caption a img".split(
      " ",
    ),
  ALLOWED_ATTR: ["href", "src", "alt", "title", "colspan", "rowspan", "class"],
  ALLOW_DATA_ATTR: false,
};

// One class keeps a secret section secret. Any other would borrow the styles of Foundry's windows, or of ours.
DOMPurify.addHook("uponSanitizeAttribute", (_element, attribute) => {
  if (attribute.attrName !== "class") return;
  attribute.keepAttr = attribute.attrValue.split(/\s/).includes("secret");
  attribute.attrValue = "secret";
});

export const cleanHtml = (html: string): string => DOMPurify.sanitize(html, PROSE);

export const asHtml = (text: string): string =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => `<p>${foundry.utils.escapeHTML(line)}</p>`)
    .join("");

/** What was printed among the numbers and has no field on the sheet. */
export function remarksOf({ save, saves, move, hitPoints, count, attacks }: StatBlock): string[] {
  const isSaveHeld = saves !== null && !/[a-z]{3}/i.test(save);
  return [
    count !== null && t("SHIELDS.Paste.Note.Count", { count }),
    hitPoints.length > 1 && t("SHIELDS.Paste.Note.HitPoints", { printed: seriesOf(hitPoints.map(String)) }),
    move.inches !== null && /[a-z/,]/i.test(move.printed) && t("SHIELDS.Paste.Note.Move", { printed: move.printed }),
    save && !isSaveHeld && t("SHIELDS.Paste.Note.Save", { printed: save }),
    ...attacks.map(
      ({ kind, name, damage, effect }) =>
        kind === "special" &&
        t("SHIELDS.Paste.Note.Special", { printed: [name, damage, effect].filter(Boolean).join(", ") }),
    ),
  ].filter((remark): remark is string => Boolean(remark));
}

export function notesHtml(block: StatBlock, imported: ImportedActor | undefined): string {
  const remarks = asHtml(remarksOf(block).join("\n"));
  if (!imported) return remarks + asHtml(block.notes);
  const passages = imported.passages.map(
    ({ title, html }) => (title && `<h3>${foundry.utils.escapeHTML(title)}</h3>`) + cleanHtml(html),
  );
  return passages.join("") + remarks + asHtml(imported.unplaced.map(say).join("\n"));
}
