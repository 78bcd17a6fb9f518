import { onDemand } from "../../foundry/on-demand.ts";

/**
 * Foundry needs each sheet's class at start, but not what it shows or what its buttons do. So a class reaches those
 * through this, which is loaded when the first sheet opens, and imports no view or action itself.
 */
export const sheetCode = onDemand(() => import("./views-and-actions.ts"));

export type SheetCode = typeof sheetCode.loaded;

/** A sheet's buttons, by their `data-action`. */
export type Actions<Document> = Record<
  string,
  (this: { document: Document }, event: PointerEvent, target: HTMLElement) => Promise<void>
>;
