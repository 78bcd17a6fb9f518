import { type Audience, audience } from "../foundry/compat.ts";
import type { TONES } from "../data/check.ts";
import { post } from "./post.ts";

/** A card that is only read. Its words are plain text. */
export interface Check {
  title: string;
  verdict?: string;
  tone?: (typeof TONES)[number];
  lines?: string[];
  rolls?: Roll[];
  speaker?: Actor.Implementation;
  seenBy?: Audience;
  flags?: object;
  /** The UUID of the item whose use it spends. */
  usedItem?: string;
}

export function postCheck({ rolls = [], speaker, seenBy = audience(), flags = {}, ...system }: Check) {
  const summary = [system.title, system.verdict].filter(Boolean).join(": ");
  return post({ type: "check", system, flags }, { summary, rolls, speaker, seenBy });
}
