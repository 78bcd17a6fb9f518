import * as v from "valibot";

/** One call of the API with a name and a picture: what a journal's button runs, and what a drag to the hotbar carries. */
export const Shortcut = v.object({
  name: v.string(),
  img: v.string(),
  call: v.picklist([
    "attack",
    "cast",
    "useItem",
    "odds",
    "rollSave",
    "rollCheck",
    "rollMorale",
    "applyPower",
    "applyCondition",
  ]),
  args: v.array(v.unknown()),
});
export type Shortcut = v.InferOutput<typeof Shortcut>;

export function startDrag(event: DragEvent, shortcut: Shortcut): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify({ type: "ShieldsShortcut", shortcut }));
  // Or the row that it stands in would be dragged in its place.
  event.stopPropagation();
}
