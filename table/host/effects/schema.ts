import { asData, asList, type Data } from "../../shared/objects.ts";
import { ArrayField, DataField, SchemaField } from "../data/fields.ts";
import { TypeDataModel } from "../data/model.ts";
import { BooleanField, NumberField } from "../data/scalars.ts";
import { id, integer, text } from "../documents/schema.ts";
import { Violation } from "../strict.ts";

/** How each generation stores an effect's changes and its duration. */

/** 14 names a change's type, and 13 gives its place in this list as its mode. */
export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];
export const DURATION_UNITS = ["years", "months", "days", "hours", "minutes", "seconds", "rounds", "turns"];
export const EXPIRY_EVENTS = ["combatStart", "roundStart", "turnStart", "combatEnd", "roundEnd", "turnEnd"];
export const SHOW_ICON = { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 };

const optional = () => new NumberField({ required: true });
const count = () => new NumberField({ required: true, integer: true, min: 0 });

export const fieldsOn13 = () => ({
  changes: new ArrayField(new SchemaField({ key: text(), value: text(), mode: integer(2), priority: optional() })),
  duration: new SchemaField({
    startTime: optional(),
    seconds: count(),
    combat: id(),
    rounds: count(),
    turns: count(),
    startRound: count(),
    startTurn: count(),
  }),
});

export const fieldsOn14 = () => ({
  duration: new SchemaField({
    value: count(),
    units: text({ choices: DURATION_UNITS, initial: "seconds" }),
    expiry: text({
      nullable: true,
      blank: false,
      initial: (source?: Data) => (typeof asData(source?.duration).value === "number" ? "turnStart" : null),
    }),
    expired: new BooleanField(),
  }),
  start: new SchemaField(
    { time: integer(), combat: id(), combatant: id(), initiative: optional(), round: count(), turn: count() },
    { nullable: true, initial: null },
  ),
  showIcon: integer(SHOW_ICON.CONDITIONAL),
});

export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema() {
    const change = new SchemaField({
      key: text(),
      type: text({ blank: false, initial: "add" }),
      value: new DataField({ required: true, nullable: true, initial: "" }),
      phase: text({ blank: false, initial: "initial" }),
      priority: optional(),
    });
    return { changes: new ArrayField(change) };
  }
}

/** 14 still reads 13's form. */
export function toFormOf14(data: Data): void {
  if (Array.isArray(data.changes)) {
    const changes = asList(data.changes).map(({ mode = 2, ...rest }) => ({
      type: CHANGE_TYPES[Number(mode)],
      ...rest,
    }));
    data.system = { changes, ...asData(data.system) };
    delete data.changes;
  }
  const duration = asData(data.duration);
  const units = ["seconds", "rounds", "turns"].find((unit) => typeof duration[unit] === "number");
  if (units && !("value" in duration)) Object.assign(duration, { value: duration[units], units });
  const { startTime: time, combat, startRound: round, startTurn: turn } = duration;
  if (typeof time === "number") data.start ??= { time, combat, round, turn };
}

/** 13 would drop 14's form without a word, and leave an effect that does nothing or never ends. */
export function refuseFormOf14(data: Data): void {
  const newer = { "system.changes": asData(data.system).changes, "duration.value": asData(data.duration).value };
  const [path] = Object.entries(newer).find(([, value]) => value !== undefined) ?? [];
  if (path) throw new Violation(`An effect has no ${path} on 13.`);
}
