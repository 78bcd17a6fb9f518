import type { Data } from "../../shared/objects.ts";
import { OWNERSHIP } from "../../shared/world.ts";
import { TextEditor } from "../apps/ux.ts";
import type { Token } from "../canvas.ts";
import { ArrayField, SchemaField } from "../data/fields.ts";
import { BooleanField, DocumentIdField, HTMLField, NumberField, StringField } from "../data/scalars.ts";
import { Roll } from "../dice/roll.ts";
import { h, parse } from "../dom.ts";
import { game, view } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { applyMode, modeKey, readMode } from "../modes.ts";
import { session } from "../session.ts";
import { Violation } from "../strict.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import type { Operation } from "./operations.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";
import { common, id, integer, text, typed } from "./schema.ts";
import type { User } from "./user.ts";

interface Speaker {
  scene?: string | null;
  actor?: string | null;
  token?: string | null;
  alias?: string;
}

class RollField extends StringField {
  protected override cast(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  protected override checkText(json: string, path: string) {
    return (JSON.parse(json) as Data).evaluated ? undefined : `${path} must be a Roll that has been evaluated`;
  }
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";

  declare content: string;
  declare flavor: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];
  declare timestamp: number;

  static override defineSchema() {
    return {
      ...common(),
      ...typed("ChatMessage"),
      style: integer(),
      author: new DocumentIdField({ initial: () => session.userId }),
      timestamp: new NumberField({ initial: Date.now }),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({ scene: id(), actor: id(), token: id(), alias: new StringField() }),
      whisper: new ArrayField(id()),
      blind: new BooleanField(),
      rolls: new ArrayField(new RollField()),
      sound: text({ nullable: true, initial: null }),
    };
  }

  get author(): User | null {
    return game.users.get(this._source.author) ?? null;
  }
  set author(_storedId: unknown) {}

  get isAuthor() {
    return this.author === game.user;
  }
  get isRoll() {
    return this.rolls.length > 0;
  }
  get alias() {
    return this.speaker.alias || this.speakerActor?.name || (this.author?.name ?? "");
  }
  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  /** Everyone sees that a private roll was made. A private message without dice is seen only by its readers. */
  override get visible() {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.user.id);
  }
  get isContentVisible() {
    if (!this.isRoll || this.whisper.length === 0) return this.visible;
    return this.whisper.includes(game.user.id) || (this.isAuthor && !this.blind);
  }

  override getUserLevel(user: User = game.user): number {
    return this.author === user ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  }

  override prepareDerivedData(): void {
    // Emptied first, so that a roll which cannot be revived leaves no JSON text behind.
    this.rolls = [];
    this.rolls = (this._source.rolls as string[]).map((json) => Roll.fromJSON(json));
  }

  override async _preCreate(data: Data, options: Operation, user: User) {
    const other = session.generation === 13 ? "messageMode" : "rollMode";
    if (other in options) throw new Violation(`Foundry ${session.generation} has no option ${other}.`);
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.isRoll && options[modeKey()]) this.updateSource(applyMode({ whisper: this.whisper }, options[modeKey()]));
    if (readMode(options[modeKey()]) === "ic" && this.whisper.length === 0) options.chatBubble ??= true;
    return undefined;
  }

  override _onCreate(data: Data, options: Operation, userId: string): void {
    super._onCreate(data, options, userId);
    if (options.chatBubble) Hooks.callAll("practiceTable.chatBubble", this);
  }

  static getSpeaker(
    given: { scene?: Scene; actor?: Actor | null; token?: Token | TokenDocument | null; alias?: string } = {},
  ): Speaker {
    // An actor given alone speaks under its own name, even from an unlinked token.
    const standing =
      given.token ?? given.actor?.token ?? (given.actor ? given.actor.getActiveTokens()[0] : [...view.controlled][0]);
    const token = standing && "document" in standing ? standing.document : standing;
    const actor = token?.actor ?? given.actor ?? game.user.character;
    const named = given.actor && !given.token ? given.actor : (token ?? actor ?? game.user);
    return {
      scene: (token?.parent ?? given.scene ?? view.scene)?.id ?? null,
      token: token?.id ?? null,
      actor: actor?.id ?? null,
      alias: given.alias ?? named.name,
    };
  }

  static getSpeakerActor({ scene, token, actor }: Speaker): Actor | null {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  async renderHTML(options: Data = {}): Promise<HTMLElement> {
    const hidden = !this.isContentVisible;
    const drawRolls = async () =>
      (await Promise.all(this.rolls.map((roll) => roll.render({ isPrivate: hidden })))).join("");
    const written = parse(await TextEditor.enrichHTML(this.content));
    const content = this.isRoll && (hidden || written.childElementCount === 0) ? parse(await drawRolls()) : written;
    const flavor = hidden ? `${this.author?.name} privately rolled some dice` : this.flavor && parse(this.flavor);
    const readers = this.whisper.map((reader) => game.users.get(reader)?.name).join(", ");
    const classes = ["chat-message", "message", readers && "whisper", this.blind && "blind"].filter(Boolean).join(" ");
    const element = h(
      "li",
      { class: classes, "data-message-id": this.id },
      h(
        "header",
        { class: "message-header" },
        h("span", { class: "message-sender" }, hidden ? this.author?.name : this.alias),
        h(
          "span",
          { class: "message-metadata" },
          h("time", {}, new Date(this.timestamp).toLocaleTimeString("en", { timeStyle: "short" })),
        ),
        !hidden && readers && h("span", { class: "whisper-to" }, `To: ${readers}`),
        flavor && h("span", { class: "flavor-text" }, flavor),
      ),
      h("div", { class: "message-content" }, content),
    );
    Hooks.callAll("renderChatMessageHTML", this, element, options);
    return element;
  }
}
