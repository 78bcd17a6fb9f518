import type { Ruleset } from "../ruleset/ruleset.ts";
import { houseMethodsOf } from "./house-list.ts";

/** Comparing rulesets part by part. A part is named by its path, such as `numbers.target.chain`. */

const isGroup = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The paths at which two rulesets differ. */
export function differences(one: unknown, other: unknown, path: string[] = []): string[] {
  if (!isGroup(one) || !isGroup(other)) return JSON.stringify(one) === JSON.stringify(other) ? [] : [path.join(".")];
  return Object.keys({ ...one, ...other }).flatMap((name) => differences(one[name], other[name], [...path, name]));
}

export const partAt = (ruleset: Ruleset, path: string): unknown =>
  path.split(".").reduce<unknown>((group, name) => (isGroup(group) ? group[name] : undefined), ruleset);

function withValueAt<Group>(group: Group, [name = "", ...deeper]: string[], value: unknown): Group {
  if (!isGroup(group)) return group;
  const copy = { ...group, [name]: deeper.length > 0 ? withValueAt(group[name], deeper, value) : value };
  if (copy[name] === undefined) delete copy[name];
  return copy;
}

/** A copy with one part changed, or removed if `value` is undefined. The result has yet to be checked. */
export const withPart = (ruleset: Ruleset, path: string, value: unknown): Ruleset =>
  withValueAt(ruleset, path.split("."), value);

/**
 * Two GMs' edits of the same rules as one ruleset. `overruled` names their changes that it leaves out: those to a part
 * that I changed too, and all of them if either of us changed the preset or the method. Even then, a house method that
 * they have written stays in the list if it can.
 */
export function mergeEdits(base: Ruleset, mine: Ruleset, theirs: Ruleset): { ruleset: Ruleset; overruled: string[] } {
  const myChanges = differences(base, mine);
  if (myChanges.length === 0) return { ruleset: theirs, overruled: [] };
  const disputed = differences(mine, theirs);
  const theirChanges = differences(base, theirs).filter((path) => disputed.includes(path));
  if (mine.preset !== theirs.preset || mine.method !== theirs.method) {
    const holdsMine = (ruleset: Ruleset) => houseMethodsOf(ruleset).some(({ id }) => id === mine.method);
    if (myChanges.includes("methods") || (holdsMine(mine) && !holdsMine(theirs)))
      return { ruleset: mine, overruled: theirChanges };
    const overruled = theirChanges.filter((path) => path !== "methods");
    return { ruleset: withPart(mine, "methods", theirs.methods), overruled };
  }
  return {
    ruleset: theirChanges
      .filter((path) => !myChanges.includes(path))
      .reduce((ruleset, path) => withPart(ruleset, path, partAt(theirs, path)), mine),
    overruled: theirChanges.filter((path) => myChanges.includes(path)),
  };
}
