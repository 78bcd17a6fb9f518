import { applyChanges, asData, expandObject, getProperty, type Data } from "../../shared/objects.ts";
import { DEFAULT_TOKEN, getDocumentClass, statusEffect } from "../config.ts";
import { SchemaField } from "../data/fields.ts";
import { view } from "../game.ts";
import { Hooks } from "../hooks.ts";
import type { DocumentCollection } from "./collection.ts";
import { Document } from "./document.ts";
import type { Operation } from "./operations.ts";
import type { ActiveEffect, Item } from "./others.ts";
import { prototypeFields } from "./prototype-token.ts";
import type { TokenDocument } from "./token.ts";
import { EmbeddedCollectionField, image, listed, typed } from "./schema.ts";
import type { User } from "./user.ts";

export class Actor extends Document {
  static override documentName = "Actor";
  static DEFAULT_ICON = DEFAULT_TOKEN;

  declare items: DocumentCollection<Item>;
  declare effects: DocumentCollection<ActiveEffect>;
  declare statuses: Set<string>;

  static override defineSchema() {
    return {
      ...listed(),
      ...typed("Actor"),
      img: image((source: Data) => (this.implementation as typeof Actor).getDefaultArtwork(source).img),
      prototypeToken: new SchemaField(prototypeFields()),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_source: Data) {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  get token() {
    return this.parent as TokenDocument | null;
  }
  get isToken() {
    return this.parent !== null;
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.statuses = new Set(this.effects.contents.flatMap((effect) => (effect.disabled ? [] : [...effect.statuses])));
  }

  override async _preCreate(data: Data, options: Operation, user: User) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name, texture } = asData(this._source.prototypeToken);
    const artwork = (this.constructor as typeof Actor).getDefaultArtwork(this.toObject());
    const src = this.img === artwork.img ? artwork.texture.src : this.img;
    const plain = asData(texture).src === DEFAULT_TOKEN;
    this.updateSource({ prototypeToken: { name: name || this.name, ...(plain && { texture: { src } }) } });
    return undefined;
  }

  /** Tokens of the viewed scene only. For a world actor that includes its unlinked tokens, unless `linked`. */
  getActiveTokens(linked = false, asDocuments = false) {
    const isMine = (token: TokenDocument) => (this.token ? token === this.token : token.actorId === this.id);
    const tokens = view.scene?.tokens.filter((token) => isMine(token) && (!linked || token.actorLink)) ?? [];
    return asDocuments ? tokens : tokens.map((token) => token.object);
  }

  async getTokenDocument(data: Data = {}, context: { parent?: Document } = {}) {
    const prototype = asData(this.toObject().prototypeToken);
    const source = { ...prototype, name: prototype.name || this.name, actorId: this.id };
    return new (getDocumentClass("Token"))(applyChanges(source, expandObject(data)), context) as TokenDocument;
  }

  async toggleStatusEffect(id: string, { active, overlay = false }: { active?: boolean; overlay?: boolean } = {}) {
    const { name, img } = statusEffect(id);
    const present = this.effects
      .filter(({ statuses }) => statuses.size === 1 && statuses.has(id))
      .map((effect) => effect.id);
    if (present.length > 0) {
      if (active) return true;
      await this.deleteEmbeddedDocuments("ActiveEffect", present);
      return false;
    }
    if (active === false) return undefined;
    return (
      await this.createEmbeddedDocuments("ActiveEffect", [{ name, img, statuses: [id], flags: { core: { overlay } } }])
    )[0];
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true) {
    const path = isBar ? `${attribute}.value` : attribute;
    const current = Number(getProperty(this.system, path));
    const wanted = isDelta ? current + value : value;
    if (wanted === current) return this;
    const limit = Number(getProperty(this.system, `${attribute}.max`));
    const updates = { [`system.${path}`]: isBar ? Math.min(Math.max(wanted, 0), limit) : wanted };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this)
      ? this.update(updates)
      : this;
  }
}
