import type { Fighter } from "../../../src/odds/fighter.ts";
import type { Ruleset } from "../../../src/ruleset/ruleset.ts";
import { actorAt } from "../../data/actors.ts";
import { t } from "../../foundry/notify.ts";
import type { Field } from "../base/window.ts";
import type { Page } from "./page.ts";
import { candidates, type Entry, entryFor, entryView, fighterOf, refreshed } from "./roster.ts";
import type { Compared } from "./rulesets.ts";
import type { Findings } from "./tables.ts";

export interface Side {
  /** A key in `lang/`. */
  title: string;
  entries: Entry[];
}

/** What duels and encounters share: two sides, filled by dropping actors or picking them. */
export abstract class FightPage implements Page {
  protected abstract readonly sides: [Side, Side];
  #wounded = false;

  abstract findings(compared: Compared[]): Findings;
  protected abstract enlist(entry: Entry, side: Side): void;

  /** Forgets whoever has been deleted or hidden since. */
  protected muster(): void {
    for (const side of this.sides) side.entries = side.entries.flatMap((entry) => refreshed(entry) ?? []);
  }

  protected fighterOf(entry: Entry, ruleset: Ruleset): Fighter {
    return fighterOf(entry, this.#wounded, ruleset);
  }

  controls(): object {
    this.muster();
    return {
      wounded: this.#wounded,
      candidates: candidates(),
      sides: this.sides.map(({ title, entries }, side) => ({
        side,
        title: t(title),
        entries: entries.map((entry, at) => ({ ...entryView(entry, this.#wounded), place: `${side}.${at}` })),
      })),
    };
  }

  /** A side's fields are named `what.side` or `what.side.entry`. */
  change(field: Field): boolean {
    const [what, side = "", at] = field.name.split(".");
    const entry = this.sides[Number(side)]?.entries[Number(at)];
    if (what === "wounded") this.#wounded = field.matches(":checked");
    if (what === "weapon" && entry) entry.weaponId = field.value;
    if (what === "count" && entry) entry.count = Number(field.value);
    return what === "wounded";
  }

  drop(dropped: unknown, zone: string): void {
    const side = this.sides[Number(zone)];
    if (side) this.enlist(entryFor(dropped), side);
  }

  pick(uuid: string, zone: string): void {
    this.drop(actorAt(uuid), zone);
  }

  dismiss(place: string): void {
    const [side, at] = place.split(".");
    this.sides[Number(side)]?.entries.splice(Number(at), 1);
  }

  reads(uuid: string): boolean {
    return this.sides.some(({ entries }) => entries.some(({ actor }) => uuid.startsWith(actor.uuid)));
  }
}
