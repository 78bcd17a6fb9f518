import type { Job } from "../../../src/util/job.ts";
import type { Field } from "../base/window.ts";
import type { Compared } from "./rulesets.ts";
import type { Findings } from "./tables.ts";

/** One tab of the Lab: what the user has set up there, and what comes of it. */
export interface Page {
  /** Looks again at the documents that it holds, before each redraw. */
  refresh(): void;
  controls(): object;
  findings(compared: Compared[]): Job<Findings>;
  /** Takes in a field that changed. Throws a refusal for a bad value. */
  change(field: Field): void;
  /** Takes a document that was dropped on the zone of that name. Throws a refusal if it does not belong there. */
  drop(dropped: unknown, zone: string): void;
}
