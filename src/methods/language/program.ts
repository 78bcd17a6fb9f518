import type { Power } from "../../figure/power.ts";
import type { Expression } from "./expression.ts";
import type { Place } from "./mistake.ts";

/** A checked definition: what play runs, and what the odds analyze. */

/** Words with values set into them, each as `{name}`. */
export interface Wording {
  text: string;
  values: Record<string, Expression>;
}

/** Throwing again, at most `times` for each die. */
export interface Rethrow {
  times: number;
  face: Expression;
}

/**
 * One pool of dice, which is empty unless `when` holds. Each die is first rerolled while at or under `reroll.face`.
 * It then explodes while its latest throw is at or above `explode.face`; those throws are never rerolled.
 */
export interface Roll {
  name: string;
  /** Its faces are stored under this. */
  role: string;
  label: string | undefined;
  defender: boolean;
  when: Expression;
  count: Expression;
  sides: Expression;
  reroll: Rethrow | null;
  /** Further throws add to the die that exploded or, `asDice`, join the pool as dice of their own. */
  explode: (Rethrow & { asDice: boolean }) | null;
  place: Place;
}

/** The attacker splits the first roll into two pools, after all dice are thrown. No roll depends on either. */
export interface Assign {
  pool: string;
  pick: number;
  picked: string;
  rest: string;
}

/** The first whose `when` holds settles the blow. If none does, it misses. */
export interface Branch {
  when: Expression;
  /** A graze is a miss that deals its damage. `harmOf`, in attack/resolve.ts, says what each comes to. */
  verdict: "hit" | "miss" | "nearMiss" | "graze";
  damage: Expression;
  soak: Expression | null;
  /** Applies after armor, and keeps its fraction. */
  multiplier: Expression | null;
  ignoresArmor: boolean;
  inflicts: Power[];
  label: Wording | null;
}

/** A number or a word that a sheet can set, or that the attacker is asked for. */
export interface Field {
  name: string;
  label: string;
  options: { value: string; label: string }[] | undefined;
}

export interface StatField extends Field {
  of: "actor" | "weapon";
  /** The field of an actor's `overrides` that holds it. Any other is kept in `methodStats`. */
  override: string | undefined;
  min: number | undefined;
  max: number | undefined;
  /** What a blank stands for, for the attacker or its weapon. */
  default: Expression;
}

export interface Question extends Field {
  min: Expression;
  max: Expression;
}

export interface Program {
  /** In the order thrown. A `let` needs no step: it is inside each expression that uses it. */
  rolls: Roll[];
  assign: Assign | null;
  outcomes: Branch[];
  stats: StatField[];
  questions: Question[];
  /** The names of `NAMES` that it reads, and those of its own that have a dot, such as `target.plate`. */
  reads: ReadonlySet<string>;
  /** The rest is only for showing. */
  test: Expression | null;
  shown: Expression[];
  readout: { label: string; value: Expression; when: Expression }[];
  reach: { label: Wording; when: Expression }[];
  /** The wording of each label that `as` gave. */
  wordings: ReadonlyMap<string, Wording>;
}
