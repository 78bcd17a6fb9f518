import { asData, deepClone, getProperty, type Data } from "../../shared/objects.ts";
import { SetField } from "../data/fields.ts";
import { BooleanField, HTMLField } from "../data/scalars.ts";
import type { Actor } from "../documents/actor.ts";
import { Document } from "../documents/document.ts";
import type { Operation } from "../documents/operations.ts";
import { common, image, integer, name, text, typed } from "../documents/schema.ts";
import type { User } from "../documents/user.ts";
import { i18n } from "../i18n.ts";
import { session } from "../session.ts";
import type { Change } from "./apply.ts";
import { remainingOn13, remainingOn14, startOn13, startOn14 } from "./duration.ts";
import { registry, type ExpiryContext } from "./registry.ts";
import { EXPIRY_EVENTS, fieldsOn13, fieldsOn14, refuseFormOf14, SHOW_ICON, toFormOf14 } from "./schema.ts";
import { statusEffect } from "./statuses.ts";

const on13 = () => session.generation === 13;
const toOwnForm = (data: Data) => (on13() ? refuseFormOf14(data) : toFormOf14(data));

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";

  declare statuses: Set<string>;
  declare disabled: boolean;
  declare transfer: boolean;
  declare changes: Change[];
  /** `remaining` and `label` are as of the last preparation or `updateDuration`. */
  declare duration: Data & { remaining: number | null; label: string };
  /** On 14. */
  declare start?: Data | null;
  declare showIcon?: number;

  static override defineSchema() {
    return {
      ...common(),
      ...typed("ActiveEffect"),
      ...(on13() ? fieldsOn13() : fieldsOn14()),
      name: name(),
      img: image(),
      description: new HTMLField(),
      origin: text({ nullable: true, blank: false, initial: null }),
      tint: text({ initial: "#ffffff" }),
      disabled: new BooleanField(),
      transfer: new BooleanField({ initial: true }),
      statuses: new SetField(text()),
      sort: integer(),
    };
  }

  static override migrateData(source: Data): Data {
    toOwnForm(source);
    return super.migrateData(source);
  }

  static async fromStatusEffect(statusId: string, options: { parent?: Document } = {}) {
    const { id, name: label, statuses = [], hud: _hud, order: _order, ...rest } = deepClone(statusEffect(statusId));
    const data = { showIcon: SHOW_ICON.ALWAYS, ...rest, name: i18n.localize(label), statuses: [id, ...statuses] };
    return new this.implementation(data, options) as ActiveEffect;
  }

  /** The actor that holds this effect, or holds its item. */
  get actor(): Actor | null {
    const holder = this.parent?.documentName === "Item" ? this.parent.parent : this.parent;
    return (holder ?? null) as Actor | null;
  }
  get target(): Document | null {
    return this.parent?.documentName === "Item" && !this.transfer ? this.parent : this.actor;
  }
  get isSuppressed(): boolean {
    return Boolean(getProperty(this.system, "isSuppressed") ?? this.duration.expired);
  }
  get active() {
    return !this.disabled && !this.isSuppressed;
  }
  get modifiesActor() {
    return this.active && this.target?.documentName === "Actor";
  }

  /** A status alone makes an effect temporary only on 13. */
  get isTemporary(): boolean {
    const { seconds, rounds, turns, value, expiry } = asData(this._source.duration);
    return on13() ? Boolean(seconds || rounds || turns || this.statuses.size) : value !== null || expiry !== null;
  }

  get _showsIcon() {
    return this.showIcon === SHOW_ICON.ALWAYS || (this.showIcon !== SHOW_ICON.NEVER && this.isTemporary);
  }
  get _canExpire() {
    return !on13() && this.isTemporary && Boolean(this.start) && !this.disabled && !this.duration.expired;
  }

  override prepareBaseData(): void {
    if (!on13()) this.changes = (getProperty(this.system, "changes") ?? []) as Change[];
  }

  override prepareDerivedData(): void {
    this.updateDuration();
    if (this._canExpire) registry.add(this);
  }

  updateDuration() {
    return Object.assign(
      this.duration,
      on13() ? remainingOn13(asData(this._source.duration)) : remainingOn14(this._source),
    );
  }

  /** On 14, an effect whose time has run out still waits for its event. Outside combat the clock stands in for one. */
  isExpiryEvent(event: string, { combat, combatant }: ExpiryContext = {}): boolean {
    const { expiry } = this.duration;
    const { actor, start } = this;
    const ofCombat = EXPIRY_EVENTS.includes(String(expiry));
    if (event === "updateWorldTime")
      return expiry ? ofCombat && expiry !== "combatStart" && !actor?.inCombat : this.duration.value !== Infinity;
    if (event !== expiry) return false;
    if (!ofCombat) return true;
    if (!event.startsWith("turn")) return combat?.combatants.some((fighter) => fighter.actor === actor) ?? false;
    // The turn is that of whoever was acting when the effect began, who may not be its bearer.
    return combat?.combatants.has(String(start?.combatant))
      ? combatant?.id === start?.combatant
      : combatant?.actor === actor;
  }

  override async _preCreate(data: Data, options: Operation, user: User) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.parent?.documentName !== "Actor") return undefined;
    const { duration, start } = this.toObject();
    const given = Object.entries(asData(on13() ? duration : start)).filter(([, value]) => value !== null);
    const begun = { ...(on13() ? startOn13() : startOn14()), ...Object.fromEntries(given) };
    this.updateSource({ transfer: false, [on13() ? "duration" : "start"]: begun });
    return undefined;
  }

  override async _preUpdate(changes: Data, options: Operation, user: User) {
    toOwnForm(changes);
    return super._preUpdate(changes, options, user);
  }
}
