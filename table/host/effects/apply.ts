import { asData, getProperty, setProperty, type Data } from "../../shared/objects.ts";
import type { Actor } from "../documents/actor.ts";
import { Hooks } from "../hooks.ts";
import { CHANGE_TYPES } from "./schema.ts";

export interface Change {
  key: string;
  value: unknown;
  /** On 13. */
  mode?: number;
  /** On 14. */
  type?: string;
  phase?: string;
  priority: number | null;
}

export const typeOf = ({ type, mode }: Change) => type ?? CHANGE_TYPES[Number(mode)] ?? "custom";
export const priorityOf = (change: Change) => change.priority ?? CHANGE_TYPES.indexOf(typeOf(change)) * 10;

function parsed(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

function combine(type: string, current: unknown, value: unknown): unknown {
  const delta = typeof current === "string" ? String(value) : parsed(value);
  if (current instanceof Set || Array.isArray(current))
    return { add: [...current, ...[delta].flat()], override: [delta].flat() }[type];
  if (type === "override") return delta;
  if (typeof current === "boolean") return type === "add" || type === "upgrade" ? current || delta : current && delta;
  if (typeof current === "string") return type === "add" ? current + String(delta) : undefined;
  const [a, b] = [Number(current ?? 0), Number(delta)];
  return { add: a + b, multiply: a * b, upgrade: Math.max(a, b), downgrade: Math.min(a, b) }[type];
}

/** Changes the actor's prepared data, and gives what it changed by path. A result that its field refuses is skipped. */
export function applyChange(actor: Actor, change: Change): Data {
  const { key } = change;
  const current = getProperty(actor, key);
  if (typeOf(change) === "custom") {
    const changes: Data = {};
    Hooks.call("applyActiveEffect", actor, change, current, parsed(change.value), changes);
    return changes;
  }
  let result = combine(typeOf(change), current, change.value);
  if (result === undefined || Number.isNaN(result)) return {};
  const field = key.startsWith("system.")
    ? actor._typeModel?.schema.getField(key.slice("system.".length))
    : actor.schema.getField(key);
  if (field) {
    const cleaned = field.clean(result, asData(actor._source));
    if (field.problem(cleaned, key)) return {};
    result = field.initialize(cleaned, actor._typeModel);
  }
  setProperty(actor as unknown as Data, key, result);
  return { [key]: result };
}
