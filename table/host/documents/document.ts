import {
  applyChanges,
  asData,
  asList,
  asText,
  deepClone,
  expandObject,
  getProperty,
  type Data,
} from "../../shared/objects.ts";
import { mayWrite, ownershipLevel } from "../../shared/permissions.ts";
import { COLLECTIONS, OWNERSHIP, type Action } from "../../shared/world.ts";
import type { ApplicationV2 } from "../apps/application.ts";
import { contentLink } from "../apps/enrich.ts";
import { sheetClassFor } from "../apps/sheet-registry.ts";
import { getDocumentClass } from "../config.ts";
import { DataModel, TypeDataModel, type ModelContext } from "../data/model.ts";
import { game, loading } from "../game.ts";
import { session } from "../session.ts";
import { report, Violation } from "../strict.ts";
import { DocumentCollection } from "./collection.ts";
import { createDocuments, deleteDocuments, updateDocuments, type Operation } from "./operations.ts";
import { EmbeddedCollectionField, TypeDataField } from "./schema.ts";
import type { User } from "./user.ts";
import { fromUuid } from "./uuid.ts";

const sheets = new WeakMap<Document, ApplicationV2>();

export class Document extends DataModel {
  static documentName = "Document";

  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  /** The open windows that show this document. */
  declare readonly apps: Record<string, ApplicationV2>;
  declare _id: string | null;
  declare name: string;
  declare type?: string;
  declare img?: string | null;
  declare system?: unknown;
  declare flags: Data;
  declare ownership?: Data;

  static get implementation() {
    return getDocumentClass(this.documentName);
  }

  static override migrateData(source: Data): Data {
    const { system } = this.schema.fields;
    if (system instanceof TypeDataField) system.migrate(source.system, source);
    return source;
  }

  protected override _configure({ pack = null }: ModelContext): void {
    Object.defineProperties(this, { pack: { value: pack }, apps: { value: {} } });
  }

  protected override _initialize({ held = false } = {}): void {
    super._initialize();
    if (loading.done && !held) this._safePrepareData();
  }

  override _try(changes: Data, keepSame = false) {
    const merged = { ...changes };
    for (const name of Object.keys(this.collections).filter((key) => key in changes)) {
      const entries = deepClone(asList(this._source[name]));
      for (const entry of asList(JSON.parse(JSON.stringify(changes[name])))) {
        const known = entries.find(({ _id }) => _id === entry._id);
        if (known) applyChanges(known, expandObject(entry));
        else entries.push(entry);
      }
      merged[name] = entries;
    }
    return super._try(merged, keepSame);
  }

  get documentName(): string {
    return (this.constructor as typeof Document).documentName;
  }
  get id(): string {
    return this._id as string;
  }
  get uuid(): string {
    const prefix = this.parent ? `${this.parent.uuid}.` : this.pack ? `Compendium.${this.pack}.` : "";
    return `${prefix}${this.documentName}.${this.id}`;
  }
  get collections(): Record<string, DocumentCollection<Document>> {
    const fields = Object.values(this.schema.fields).filter((field) => field instanceof EmbeddedCollectionField);
    return Object.fromEntries(
      fields.map(({ name }) => [name, Reflect.get(this, name) as DocumentCollection<Document>]),
    );
  }
  get _typeModel(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  get sheet(): ApplicationV2 | null {
    const Sheet = sheetClassFor(this);
    if (Sheet && !sheets.has(this)) sheets.set(this, new Sheet({ document: this }));
    return sheets.get(this) ?? null;
  }

  render(force = false): void {
    for (const app of Object.values(this.apps)) app.render({ force }).catch(report);
  }

  _safePrepareData(): void {
    try {
      this.prepareData();
    } catch (error) {
      report(error);
    }
  }

  prepareData(): void {
    this._typeModel?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this._typeModel?.prepareDerivedData();
    this.prepareDerivedData();
  }
  prepareBaseData(): void {}
  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections)) for (const child of collection) child._safePrepareData();
  }
  prepareDerivedData(): void {}

  getUserLevel(user: User = game.user): number {
    if (this.pack) return game.packs.get(this.pack)?.getUserLevel(user) ?? OWNERSHIP.NONE;
    return this.parent ? this.parent.getUserLevel(user) : ownershipLevel(this.ownership, user.id);
  }

  testUserPermission(user: User, permission: keyof typeof OWNERSHIP | number, { exact = false } = {}): boolean {
    const level = user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(user);
    const wanted = typeof permission === "number" ? permission : OWNERSHIP[permission];
    return exact ? level === wanted : level >= wanted;
  }

  canUserModify(user: User, action: Action, changes: Data = {}): boolean {
    const data = [{ ...(action === "create" ? this._source : changes), _id: this.id }];
    return mayWrite(session.world, user._source, {
      action,
      type: this.documentName,
      parent: this.parent?.uuid ?? null,
      data,
    });
  }

  get permission() {
    return game.user.isGM ? OWNERSHIP.OWNER : this.getUserLevel();
  }
  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }
  get limited() {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }
  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }
  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  static createDocuments(data: Data[] = [], options: Operation = {}) {
    return createDocuments(this.documentName, data, options);
  }
  static updateDocuments(updates: Data[] = [], options: Operation = {}) {
    return updateDocuments(this.documentName, updates, options);
  }
  static deleteDocuments(ids: string[] = [], options: Operation = {}) {
    return deleteDocuments(this.documentName, ids, options);
  }
  static async create(data: Data | Data[], options: Operation = {}) {
    const created = await this.implementation.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  async update(changes: Data = {}, options: Operation = {}): Promise<Document | undefined> {
    const operation = { ...options, parent: this.parent, pack: this.pack };
    return (await getDocumentClass(this.documentName).updateDocuments([{ ...changes, _id: this.id }], operation))[0];
  }

  async delete(options: Operation = {}): Promise<Document | undefined> {
    const operation = { ...options, parent: this.parent, pack: this.pack };
    return (await getDocumentClass(this.documentName).deleteDocuments([this.id], operation))[0];
  }

  getEmbeddedCollection(documentName: string): DocumentCollection<Document> {
    const collection: unknown = Reflect.get(this, COLLECTIONS[documentName] ?? documentName);
    if (collection instanceof DocumentCollection) return collection;
    throw new Error(`${documentName} is not a valid embedded Document within the ${this.documentName} Document.`);
  }
  createEmbeddedDocuments(documentName: string, data: Data[], options: Operation = {}) {
    return getDocumentClass(documentName).createDocuments(data, { ...options, parent: this, pack: this.pack });
  }
  updateEmbeddedDocuments(documentName: string, updates: Data[], options: Operation = {}) {
    return getDocumentClass(documentName).updateDocuments(updates, { ...options, parent: this, pack: this.pack });
  }
  deleteEmbeddedDocuments(documentName: string, ids: string[], options: Operation = {}) {
    return getDocumentClass(documentName).deleteDocuments(ids, { ...options, parent: this, pack: this.pack });
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(asData(this.flags[checkedScope(scope)]), key);
  }
  setFlag(scope: string, key: string, value: unknown) {
    return this.update({ flags: { [checkedScope(scope)]: { [key]: value } } });
  }

  static async fromImport(source: Data): Promise<Document> {
    return new this(source);
  }

  /** Import Data: a whole update, with no mark that it is an import. The document keeps its place and its owners. */
  async importFromJSON(json: string): Promise<this> {
    const imported = await getDocumentClass(this.documentName).fromImport(asData(JSON.parse(json)));
    await this.update(imported._portable(), { diff: false, recursive: false, noHook: true });
    return this;
  }

  /** What Export Data writes. */
  _portable(): Data {
    const { _id, folder: _folder, sort: _sort, ownership: _ownership, ...data } = this.toObject();
    return data;
  }

  static async fromDropData({ uuid }: Data): Promise<Document> {
    const document = await fromUuid(asText(uuid));
    if (document?.documentName !== this.documentName) throw new Error(`What was dropped is no ${this.documentName}.`);
    return document;
  }

  toAnchor({ name = this.name } = {}): HTMLElement {
    return contentLink(this.uuid, name);
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  async _preCreate(_data: Data, _options: Operation, _user: User): Promise<boolean | void> {
    return this._typeModel?._preCreate(_data, _options, _user);
  }
  async _preUpdate(changes: Data, options: Operation, user: User): Promise<boolean | void> {
    return this._typeModel?._preUpdate(changes, options, user);
  }
  async _preDelete(options: Operation, user: User): Promise<boolean | void> {
    return this._typeModel?._preDelete(options, user);
  }
  _onCreate(data: Data, options: Operation, userId: string): void {
    this._typeModel?._onCreate(data, options, userId);
  }
  _onUpdate(changes: Data, options: Operation, userId: string): void {
    this._typeModel?._onUpdate(changes, options, userId);
  }
  _onDelete(options: Operation, userId: string): void {
    this._typeModel?._onDelete(options, userId);
  }
}

function checkedScope(scope: string): string {
  if (["core", "world", session.manifest.id, ...session.modules].includes(scope)) return scope;
  throw new Violation(`The flag scope "${scope}" is not valid or not currently active.`);
}
