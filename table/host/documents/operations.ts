import {
  asData,
  asText,
  deepClone,
  expandObject,
  flattenObject,
  isEmpty,
  randomID,
  setProperty,
  type Data,
} from "../../shared/objects.ts";
import { OWNERSHIP, type Action } from "../../shared/world.ts";
import { getDocumentClass } from "../config.ts";
import { sanitize } from "../dom.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { notifyFailure } from "../notifications.ts";
import { hasQuirk } from "../quirks.ts";
import { request, session } from "../session.ts";
import { Violation } from "../strict.ts";
import type { Combat } from "./combat.ts";
import type { Document } from "./document.ts";
import type { TypeDataField } from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import { worldCollection } from "./uuid.ts";

export interface Operation extends Data {
  parent?: Document | null;
  pack?: string | null;
}

export function findIn(parent: Document | null | undefined, type: string, id: unknown): Document | undefined {
  if (type === "Actor" && parent) return (parent as TokenDocument).actor ?? undefined;
  return (parent ? parent.getEmbeddedCollection(type) : worldCollection(type))?.get(id);
}

function existing(type: string, id: unknown, { parent, pack }: Operation): Document {
  if (pack) throw new Violation(`The compendium ${pack} is locked.`);
  const document = findIn(parent, type, id);
  if (document) return document;
  const error = new Error(`${type} "${String(id)}" does not exist.`);
  notifyFailure(error);
  throw error;
}

/** Foundry's server sanitizes a message's content and the fields that the manifest lists under `htmlFields`. */
function sanitized(document: Document, data: Data): Data {
  const { documentName, type = "" } = document;
  const fields =
    session.manifest.documentTypes?.[documentName]?.[type]?.htmlFields?.map((path) => `system.${path}`) ?? [];
  if (documentName === "ChatMessage") fields.push("content", "flavor");
  const patterns = fields.map((path) => new RegExp(`^${path.replaceAll("*", "[^.]+")}$`));
  for (const [path, value] of Object.entries(patterns.length ? flattenObject(data) : {})) {
    if (value && patterns.some((pattern) => pattern.test(path))) setProperty(data, path, sanitize(asText(value)));
  }
  return data;
}

async function send(action: Action, type: string, data: Data[], { parent, pack, ...options }: Operation) {
  if (pack) throw new Violation(`The compendium ${pack} is locked.`);
  if (data.length === 0) return [];
  if (type === "Combatant") options.combatTurn = (parent as Combat)._turnAfter({ action, data });
  try {
    return (await request({
      kind: "write",
      write: { action, type, parent: parent?.uuid ?? null, data, options },
    })) as Document[];
  } catch (error) {
    notifyFailure(error);
    throw error;
  }
}

/** Invalid data is shown to the user and skipped. It does not reject, so a caller can easily miss it. */
function validly<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    notifyFailure(error);
    return undefined;
  }
}

export async function createDocuments(type: string, list: Data[], operation: Operation): Promise<Document[]> {
  const options = { ...operation };
  const accepted: Data[] = [];
  for (const given of list) {
    const data = expandObject(typeof given.toObject === "function" ? (given.toObject() as Data) : given);
    if (!options.keepId) delete data._id;
    const document = validly(() => new (getDocumentClass(type))(data, { parent: options.parent }));
    if (!document) continue;
    const seen = hasQuirk("wholeCreationData") ? document.toObject() : data;
    if ((await document._preCreate(seen, options, game.user)) === false) continue;
    if (!Hooks.call(`preCreate${type}`, document, seen, options, game.user.id)) continue;
    const source = document.toObject();
    if (source.ownership) asData(source.ownership)[game.user.id] = OWNERSHIP.OWNER;
    accepted.push(sanitized(document, { ...source, _id: source._id ?? randomID() }));
  }
  return send("create", type, accepted, options);
}

/** 14 cleans an update before `_preUpdate` sees it, so a key that is only derived never arrives. */
function dropUnknown({ _typeModel: model }: Document, system: Data): void {
  for (const key of Object.keys(system)) if (model && !(key in model.schema.fields)) delete system[key];
}

export async function updateDocuments(type: string, updates: Data[], operation: Operation): Promise<Document[]> {
  const options = { ...operation };
  const accepted: Data[] = [];
  for (const update of updates) {
    const document = existing(type, update._id, options);
    const changes = expandObject(deepClone(update));
    (document.schema.fields.system as TypeDataField | undefined)?.migrate(changes.system, document._source);
    if (session.generation === 14) dropUnknown(document, asData(changes.system));
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!options.noHook && !Hooks.call(`preUpdate${type}`, document, changes, options, game.user.id)) continue;
    if (changes.type && changes.type !== document.type)
      throw new Violation("Changing a document's type is not imitated.");
    const diff = validly(() =>
      options.recursive === false ? document._replacing(changes) : document._try(changes, options.diff === false).diff,
    );
    delete diff?._id;
    if (diff && !isEmpty(diff)) accepted.push({ ...sanitized(document, diff), _id: document.id });
  }
  return send("update", type, accepted, options);
}

export async function deleteDocuments(type: string, ids: string[], operation: Operation): Promise<Document[]> {
  const options = { ...operation };
  const accepted: Data[] = [];
  for (const _id of ids) {
    const document = existing(type, _id, options);
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (Hooks.call(`preDelete${type}`, document, options, game.user.id)) accepted.push({ _id });
  }
  return send("delete", type, accepted, options);
}
