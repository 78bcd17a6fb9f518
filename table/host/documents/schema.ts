import { asData, asList, asText, randomID, type Data } from "../../shared/objects.ts";
import { configOf } from "../config.ts";
import { DataField, ObjectField, SchemaField } from "../data/fields.ts";
import { migrated, type DataModel } from "../data/model.ts";
import { DocumentIdField, FilePathField, NumberField, StringField } from "../data/scalars.ts";
import { session } from "../session.ts";
import { DocumentCollection } from "./collection.ts";
import type { Document } from "./document.ts";

/** The `system` field, whose shape depends on the document's type. */
export class TypeDataField extends ObjectField {
  readonly documentName: string;

  constructor(documentName: string) {
    super();
    this.documentName = documentName;
  }

  modelFor = (source?: Data) => configOf(this.documentName).dataModels[asText(source?.type) || "base"];

  protected override cast(value: unknown, source?: Data): unknown {
    const model = this.modelFor(source);
    return model ? model.cleanData(asData(value)) : super.cast(value);
  }

  protected override check(value: unknown, path: string, source?: Data) {
    const model = this.modelFor(source);
    const problem = model?.schema.problem(value, path);
    if (!problem) model?.validateJoint(asData(value));
    return problem;
  }

  migrate(value: unknown, source: Data): void {
    const model = this.modelFor(source);
    if (model && value) migrated(model, asData(value));
  }

  override initialize(value: unknown, parent?: DataModel): unknown {
    const model = this.modelFor(parent?._source);
    return model ? new model(asData(value), { parent }) : super.initialize(value);
  }
}

export class EmbeddedCollectionField extends DataField {
  readonly documentName: string;

  constructor(documentName: string) {
    super({ required: true, initial: [] });
    this.documentName = documentName;
  }

  /** An entry whose id is already there is merged by `Document._try`; here each only gets an id. */
  protected override cast(value: unknown): Data[] {
    const plain = asList(JSON.parse(JSON.stringify(Array.isArray(value) ? value : [])));
    return plain.map((entry) => ({ ...entry, _id: entry._id ?? randomID() }));
  }

  /** The collection and its documents stay the same objects from one write to the next. */
  override initialize(value: unknown, model?: DataModel): DocumentCollection<Document> {
    const parent = model as Document;
    const collection = (Reflect.get(parent, this.name) ??
      new DocumentCollection(this.documentName)) as DocumentCollection<Document>;
    const known = new Map(collection.entries());
    collection.clear();
    const sources = value as Data[];
    sources.forEach((source, index) => {
      sources[index] = collection._take(source, parent, true, known.get(String(source._id)))?._source ?? source;
    });
    return collection;
  }
}

export const text = (options: Data = {}) => new StringField({ required: true, ...options });
export const name = () => text({ blank: false });
export const id = () => new DocumentIdField();
export const image = (initial: unknown = null) => new FilePathField({ categories: ["IMAGE"], initial });
export const integer = (initial: number | null = 0) =>
  new NumberField({ required: true, integer: true, initial, nullable: initial === null });

export const common = () => ({ _id: id(), flags: new ObjectField() });

/** The fields of whatever is listed in a directory. */
export const listed = () => ({
  ...common(),
  name: name(),
  folder: id(),
  sort: integer(),
  ownership: new ObjectField({ initial: { default: 0 } }),
  _stats: new SchemaField({ compendiumSource: text({ nullable: true, initial: null }) }),
});

export function typesOf(documentName: string): string[] {
  const declared = Object.keys(session.manifest.documentTypes?.[documentName] ?? {});
  return documentName === "Actor" || documentName === "Item" ? declared : ["base", ...declared];
}

export function typed(documentName: string) {
  const choices = typesOf(documentName);
  return {
    type: text({ choices, initial: choices.includes("base") ? "base" : undefined }),
    system: new TypeDataField(documentName),
  };
}
