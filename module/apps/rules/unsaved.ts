import type { Ruleset } from "../../../src/ruleset/ruleset.ts";

/** Unsaved edits on the Rules screen, for the Odds Lab to follow. Null means that there are none. */

type Listener = (draft: Ruleset | null) => void;

const listeners = new Set<Listener>();

export function announceDraft(draft: Ruleset | null): void {
  for (const listener of listeners) listener(draft);
}

/** Gives the function that stops listening. */
export function onDraft(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
