import { say, t } from "../../foundry/notify.ts";
import { currentRuleset } from "../../world/ruleset.ts";
import type { Draft } from "./draft.ts";
import { aboutOrigin } from "./saving.ts";

/** The foot of the window. `fault` is the draft's mistake, in words. */
export function statusView(draft: Draft, fault: string | undefined) {
  const isSaved = draft.fate === "same" && !draft.isEdited;
  const isInPlay = draft.replaced?.id === currentRuleset().method;
  const standing = isSaved ? (isInPlay ? "Playing" : "Kept") : "Unsaved";
  return {
    fault,
    cautions: aboutOrigin(draft).map(say),
    standing: { icon: isSaved ? "fa-check" : "fa-pen-nib", text: t(`SHIELDS.Workshop.Status.${standing}`) },
    // Saving the method in play cannot but play it.
    offersKeep: !isInPlay,
    canKeep: !fault && !isSaved,
    canPlay: !fault && !(isSaved && isInPlay),
  };
}
