import type { Data } from "../../shared/objects.ts";
import { contentLink } from "../apps/enrich.ts";
import { ArrayField } from "../data/fields.ts";
import { BooleanField, HTMLField } from "../data/scalars.ts";
import { Roll } from "../dice/roll.ts";
import { escapeHTML } from "../dom.ts";
import { notifications } from "../notifications.ts";
import type { DocumentCollection } from "./collection.ts";
import { Document } from "./document.ts";
import { common, EmbeddedCollectionField, image, integer, listed, text } from "./schema.ts";
import { fromUuid } from "./uuid.ts";

const DEEPEST = 5;
const MOST_TRIES = 1000;

export class TableResult extends Document {
  static override documentName = "TableResult";

  declare range: [number, number];
  declare description: string;
  declare documentUuid: string | null;
  declare drawn: boolean;

  static override defineSchema() {
    return {
      ...common(),
      type: text({ choices: ["text", "document"], initial: "text" }),
      name: text(),
      img: image(),
      description: new HTMLField(),
      documentUuid: text({ nullable: true, initial: null }),
      weight: integer(1),
      range: new ArrayField(integer(), { min: 2, max: 2 }),
      drawn: new BooleanField(),
    };
  }

  /** Its name, as a link if it stands for a document, and its description, not yet enriched. */
  get _html(): string {
    const { type, documentUuid, name, description } = this;
    const title = type === "document" && documentUuid ? contentLink(documentUuid, name).outerHTML : escapeHTML(name);
    return `<b>${title}</b> ${description}`;
  }
}

interface RollOptions extends Data {
  roll?: Roll;
  recursive?: boolean;
}

export class RollTable extends Document {
  static override documentName = "RollTable";

  declare formula: string;
  declare description: string;
  declare replacement: boolean;
  declare results: DocumentCollection<TableResult>;

  static override defineSchema() {
    return {
      ...listed(),
      img: image("icons/svg/d20-grey.svg"),
      description: new HTMLField(),
      formula: text(),
      replacement: new BooleanField({ initial: true }),
      displayRoll: new BooleanField({ initial: true }),
      results: new EmbeddedCollectionField("TableResult"),
    };
  }

  getResultsForRoll(total: number): TableResult[] {
    return this.results.filter(({ range, drawn }) => !drawn && range[0] <= total && total <= range[1]);
  }

  /** Rolls again while the dice fall on no result. */
  private async _rollOnce(formula: string) {
    const tries = this.results.some(({ drawn }) => !drawn) ? MOST_TRIES : 0;
    for (let tried = 0; tried < tries; tried += 1) {
      const roll = await Roll.create(formula).evaluate();
      const results = this.getResultsForRoll(roll.total ?? 0);
      if (results.length > 0) return { roll, results };
    }
    notifications.warn(`No result can be drawn from ${escapeHTML(this.name)}.`);
    return { roll: undefined, results: [] };
  }

  /** A result that is itself a table gives way to a roll on that table. The roll that is returned is the outer one. */
  async roll(
    { roll: given, recursive = true }: RollOptions = {},
    depth = 0,
  ): Promise<{ roll?: Roll; results: TableResult[] }> {
    if (depth > DEEPEST) throw new Error(`Tables are nested more than ${DEEPEST} deep at ${this.name}.`);
    const highest = Math.max(1, ...this.results.map(({ range }) => range[1]));
    const { roll, results: outer } = await this._rollOnce(given?.formula ?? (this.formula || `1d${highest}`));
    const results = [];
    for (const result of outer) {
      const inner = recursive && result.type === "document" && (await fromUuid(result.documentUuid));
      results.push(...(inner instanceof RollTable ? (await inner.roll({}, depth + 1)).results : [result]));
    }
    return { roll, results };
  }

  async draw({ roll, recursive, displayChat = true, ...mode }: RollOptions = {}) {
    const draw = await this.roll({ roll, recursive });
    if (!this.replacement && !this.pack)
      for (const result of draw.results) if (result.parent === this) await result.update({ drawn: true });
    if (!draw.roll || !displayChat) return draw;
    const content = (await draw.roll.render()) + draw.results.map(({ _html }) => `<div>${_html}</div>`).join("");
    await draw.roll.toMessage({ flavor: escapeHTML(this.name), content }, mode);
    return draw;
  }
}
