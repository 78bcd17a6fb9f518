/** Plain data as its differences from a base. Objects are compared key by key; anything else, lists too, as a whole. */

export type Data = Record<string, unknown>;

export const isData = (value: unknown): value is Data =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Equal as JSON, whatever the order of their keys. */
export function isSame(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((each, at) => isSame(each, b[at]));
  if (!isData(a) || !isData(b)) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => isSame(a[key], b[key]));
}

export function differences(value: Data, base: Data): Data {
  const changed = Object.entries(value).filter(([key, own]) => !isSame(own, base[key]));
  return Object.fromEntries(
    changed.map(([key, own]) => {
      const under = base[key];
      return [key, isData(own) && isData(under) ? differences(own, under) : own];
    }),
  );
}

/** The reverse of `differences`. */
export function layOver(base: Data, changes: Data): Data {
  const laid = Object.entries(changes).map(([key, own]): [string, unknown] => {
    const under = base[key];
    return [key, isData(own) && isData(under) ? layOver(under, own) : own];
  });
  return { ...base, ...Object.fromEntries(laid) };
}
