import * as v from "valibot";
import { SYSTEM_ID } from "../foundry/system.ts";

const Stored = v.object({
  state: v.picklist(["doing", "done", "undoing", "undone"]),
  /** A `Homecoming`, as JSON. */
  plan: v.string(),
  /** The UUIDs of the tokens whose experience it gave. */
  foes: v.array(v.string()),
});
export type StoredHomecoming = v.InferOutput<typeof Stored>;

export const homecomingFlags = (homecoming: Partial<StoredHomecoming>): object => ({ [SYSTEM_ID]: { homecoming } });

/** The card that tells of a homecoming is also its record, from which it is finished or undone. */
export function homecomingOn(message: ChatMessage.Implementation): StoredHomecoming | null {
  const stored = foundry.utils.getProperty(message, `flags.${SYSTEM_ID}.homecoming`);
  return stored && message.author?.isGM && v.is(Stored, stored) ? stored : null;
}
