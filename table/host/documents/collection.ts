import { applyChanges, asText, expandObject, type Data } from "../../shared/objects.ts";
import { getDocumentClass } from "../config.ts";
import { refuseUnknown, report, Violation } from "../strict.ts";
import type { Compendium } from "./compendium.ts";
import type { Document } from "./document.ts";

/** A map that iterates over its values. */
export class Collection<T> {
  readonly #map = new Map<string, T>();

  get size() {
    return this.#map.size;
  }
  get contents() {
    return [...this.#map.values()];
  }
  [Symbol.iterator] = () => this.#map.values();
  values = () => this.#map.values();
  keys = () => this.#map.keys();
  entries = () => this.#map.entries();
  has = (id: string) => this.#map.has(id);
  delete = (id: string) => this.#map.delete(id);
  clear = () => this.#map.clear();
  find = (test: (value: T) => unknown) => this.contents.find(test);
  filter = (test: (value: T) => unknown) => this.contents.filter(test);
  some = (test: (value: T) => unknown) => this.contents.some(test);
  every = (test: (value: T) => unknown) => this.contents.every(test);
  map = <U>(change: (value: T) => U) => this.contents.map(change);
  forEach = (visit: (value: T) => void) => this.contents.forEach((value) => visit(value));
  reduce = <U>(fold: (sum: U, value: T) => U, first: U) => this.contents.reduce(fold, first);
  getName = (name: string) => this.find((value) => Reflect.get(Object(value), "name") === name);

  set(id: string, value: T): void {
    this.#map.set(id, value);
  }

  get(id: unknown, { strict = false } = {}): T | undefined {
    const value = this.#map.get(id as string);
    if (strict && !value) throw new Error(`The key ${String(id)} does not exist in the collection.`);
    return value;
  }
}

export class DocumentCollection<T extends Document> extends Collection<T> {
  readonly documentName: string;
  readonly invalidDocumentIds = new Set<string>();

  constructor(documentName: string) {
    super();
    this.documentName = documentName;
  }

  /** Makes or refreshes one document. One that fails validation is reported and left out. */
  _take(source: Data, parent: Document | null, held: boolean, known = this.get(source._id)): T | undefined {
    const id = String(source._id);
    try {
      known?._load(source, held);
      const document =
        known ?? (new (getDocumentClass(this.documentName))(source, { parent, held, pack: parent?.pack }) as T);
      this.set(id, document);
      return document;
    } catch (error) {
      this.invalidDocumentIds.add(id);
      report(new Violation(`${this.documentName} ${asText(source.name) || id} could not be loaded. ${String(error)}`));
      return undefined;
    }
  }
}

export class WorldCollection<T extends Document> extends DocumentCollection<T> {
  fromCompendium(document: Document, options: { clearFolder?: boolean } = {}): Data {
    refuseUnknown("fromCompendium", options, ["clearFolder"]);
    const { _id, sort: _sort, ownership: _ownership, ...data } = document.toObject();
    if (options.clearFolder) delete data.folder;
    if (document.pack) data._stats = { compendiumSource: document.uuid };
    return data;
  }

  async importFromCompendium(pack: Compendium, id: string, changes: Data = {}, options: Data = {}) {
    const original = await pack.getDocument(id);
    if (!original) throw new Error(`${pack.title} has no entry "${id}".`);
    const data = applyChanges(this.fromCompendium(original), expandObject(changes));
    return getDocumentClass(this.documentName).create(data, options);
  }

  /** Makes the world's copy of a compendium's document, as the table's own buttons do. */
  _import(original: Document) {
    return getDocumentClass(this.documentName).create(this.fromCompendium(original, { clearFolder: true }));
  }
}
