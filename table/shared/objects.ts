export type Data = Record<string, unknown>;

export function isData(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export const asData = (value: unknown): Data => (isData(value) ? value : {});
export const asList = (value: unknown): Data[] => (Array.isArray(value) ? value.filter(isData) : []);
export const asText = (value: unknown): string => (typeof value === "string" ? value : "");

/** Copies plain objects and arrays. Instances of classes are passed along as they are. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  return isData(value) ? (mapValues(value, deepClone) as T) : value;
}

export function mapValues<T, U>(object: Record<string, T>, map: (value: T, key: string) => U): Record<string, U> {
  // Every copy of a document comes through here, and this is several times quicker than `Object.fromEntries`.
  const mapped: Record<string, unknown> = { ...object };
  for (const key in mapped) mapped[key] = map(mapped[key] as T, key);
  return mapped as Record<string, U>;
}

export function equal(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => equal(item, b[i]));
  if (isData(a) && isData(b)) return Object.keys({ ...a, ...b }).every((key) => equal(a[key], b[key]));
  return a === b;
}

export function getProperty(object: unknown, path: string): unknown {
  const step = (at: unknown, key: string): unknown =>
    typeof at === "object" && at !== null && key in at ? Reflect.get(at, key) : undefined;
  return step(object, path) ?? path.split(".").reduce(step, object);
}

const isUnsafe = (key: string) => key === "__proto__" || key === "constructor" || key === "prototype";

export function setProperty(object: Data, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some(isUnsafe)) return false;
  const last = keys.pop() ?? path;
  const holder = keys.reduce((at, key) => (at[key] ??= {}) as Data, object);
  const changed = holder[last] !== value;
  holder[last] = value;
  return changed;
}

/** Dotted keys become nested objects at every depth, so a UUID used as a key falls apart. */
export function expandObject(object: Data): Data {
  const expand = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(expand) : isData(value) ? expandObject(value) : value;
  const expanded: Data = {};
  for (const [path, value] of Object.entries(object)) setProperty(expanded, path, expand(value));
  return expanded;
}

export function flattenObject(object: Data, prefix = ""): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (isData(value) && !isEmpty(value)) Object.assign(flat, flattenObject(value, `${prefix}${key}.`));
    else flat[prefix + key] = value;
  }
  return flat;
}

export function isEmpty(value: unknown): boolean {
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  if (Array.isArray(value) || isData(value)) return Object.keys(value).length === 0;
  return value === undefined || value === null;
}

/** Merges in place: objects key by key, arrays whole. `-=key` removes a key and `==key` replaces it outright. */
export function applyChanges(target: Data, changes: Data, keepOperators = false): Data {
  for (const [key, value] of Object.entries(changes)) {
    const operator = keepOperators ? undefined : /^[-=]=/.exec(key)?.[0];
    const name = operator ? key.slice(2) : key;
    if (isUnsafe(name)) continue;
    if (operator) delete target[name];
    if (operator === "-=") continue;
    target[name] = isData(value) ? applyChanges(asData(target[name]), value, keepOperators) : deepClone(value);
  }
  return target;
}

export function randomID(length = 16): string {
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  return Array.from({ length }, () => letters.charAt(Math.floor(Math.random() * letters.length))).join("");
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
