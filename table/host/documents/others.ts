import { asText, type Data } from "../../shared/objects.ts";
import { OWNERSHIP } from "../../shared/world.ts";
import { canvas } from "../canvas.ts";
import { ArrayField, ObjectField } from "../data/fields.ts";
import { DocumentIdField, HTMLField } from "../data/scalars.ts";
import { Roll } from "../dice/roll.ts";
import type { ActiveEffect } from "../effects/active-effect.ts";
import { game } from "../game.ts";
import { session } from "../session.ts";
import type { Actor } from "./actor.ts";
import { ChatMessage } from "./chat-message.ts";
import type { DocumentCollection } from "./collection.ts";
import { Document } from "./document.ts";
import { common, EmbeddedCollectionField, id, image, integer, listed, name, text, typed } from "./schema.ts";

export class Item extends Document {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  declare effects: DocumentCollection<ActiveEffect>;

  static override defineSchema() {
    return {
      ...listed(),
      ...typed("Item"),
      img: image((source: Data) => (this.implementation as typeof Item).getDefaultArtwork(source).img),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_source: Data) {
    return { img: this.DEFAULT_ICON };
  }

  get actor() {
    return this.parent as Actor | null;
  }
}

export class Folder extends Document {
  static override documentName = "Folder";

  static override defineSchema() {
    return { ...common(), name: name(), type: name(), folder: id(), sort: integer() };
  }
}

const AsyncFunction = (async () => {}).constructor as FunctionConstructor;

export class Macro extends Document {
  static override documentName = "Macro";

  declare command: string;

  static override defineSchema() {
    return {
      ...listed(),
      type: text({ choices: ["script", "chat"], initial: "chat" }),
      author: new DocumentIdField({ initial: () => session.userId }),
      img: image("icons/svg/dice-target.svg"),
      scope: text({ initial: "global" }),
      command: text(),
    };
  }

  get isAuthor() {
    return this._source.author === session.userId;
  }
  get canExecute() {
    return this.permission >= OWNERSHIP.LIMITED;
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.canExecute) throw new Error(`You do not have permission to execute the macro ${this.name}.`);
    if (this.type === "chat") return ChatMessage.create({ content: this.command });
    const [token = null] = canvas.tokens.controlled;
    const { character } = game.user;
    const names = {
      speaker: ChatMessage.getSpeaker(),
      actor: token?.actor ?? character,
      token,
      character,
      scope,
      ...scope,
    };
    return new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).call(this, ...Object.values(names));
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";

  declare pages: DocumentCollection<JournalEntryPage>;

  static override defineSchema() {
    return { ...listed(), pages: new EmbeddedCollectionField("JournalEntryPage") };
  }
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";

  declare text: Data;

  static override defineSchema() {
    return { ...common(), name: name(), type: text({ initial: "text" }), text: new ObjectField(), sort: integer() };
  }
}

export class TableResult extends Document {
  static override documentName = "TableResult";

  declare range: [number, number];
  declare description: string;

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
    };
  }
}

export class RollTable extends Document {
  static override documentName = "RollTable";

  declare formula: string;
  declare description: string;
  declare results: DocumentCollection<TableResult>;

  static override defineSchema() {
    return {
      ...listed(),
      img: image(),
      description: new HTMLField(),
      formula: text(),
      results: new EmbeddedCollectionField("TableResult"),
    };
  }

  getResultsForRoll(total: number): TableResult[] {
    return this.results.filter(({ range }) => range[0] <= total && total <= range[1]);
  }

  async roll({ roll = Roll.create(this.formula) } = {}) {
    const rolled = await Roll.create(roll.formula).evaluate();
    return { roll: rolled, results: this.getResultsForRoll(rolled.total ?? 0) };
  }

  async draw({ roll, displayChat = true, ...mode }: { roll?: Roll; displayChat?: boolean } = {}) {
    const drawn = await this.roll({ roll });
    const lines = drawn.results.map((result) => `<p><b>${asText(result.name)}</b> ${result.description}</p>`);
    const content = (await drawn.roll.render()) + lines.join("");
    if (displayChat) await drawn.roll.toMessage({ flavor: this.name, content }, mode);
    return drawn;
  }
}
