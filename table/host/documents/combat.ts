import { asData, deepClone, type Data } from "../../shared/objects.ts";
import { OWNERSHIP, type Write } from "../../shared/world.ts";
import { applyWrite } from "../../shared/writes.ts";
import { CONFIG, configOf, getDocumentClass } from "../config.ts";
import { BooleanField, NumberField } from "../data/scalars.ts";
import { Roll } from "../dice/roll.ts";
import { escapeHTML } from "../dom.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { modeKey, modeName } from "../modes.ts";
import { session } from "../session.ts";
import { settings } from "../settings.ts";
import type { Actor } from "./actor.ts";
import { ChatMessage } from "./chat-message.ts";
import type { DocumentCollection } from "./collection.ts";
import { Document } from "./document.ts";
import type { Operation } from "./operations.ts";
import { common, EmbeddedCollectionField, id, image, integer, text, typed } from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import { announce, announceTurn, type TurnState } from "./turn-events.ts";
import type { User } from "./user.ts";

export class Combatant extends Document {
  static override documentName = "Combatant";

  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema() {
    return {
      ...common(),
      ...typed("Combatant"),
      actorId: id(),
      tokenId: id(),
      sceneId: id(),
      name: text(),
      img: image(),
      initiative: new NumberField({ required: true }),
      hidden: new BooleanField(),
      defeated: new BooleanField(),
    };
  }

  get combat() {
    return this.parent as Combat | null;
  }
  get token(): TokenDocument | null {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }
  get actor(): Actor | null {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }
  get players() {
    return game.users.filter((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  get isNPC() {
    return !this.actor || !this.hasPlayerOwner;
  }
  get isDefeated() {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }
  override get visible() {
    return this.isOwner || !this.hidden;
  }

  override getUserLevel(user?: User): number {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP.NONE;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "Unknown";
    this.img ||= this.token?.texture.src ?? this.actor?.img;
  }

  getInitiativeRoll(formula?: string | null): Roll {
    return Roll.create(formula || configOf("Combat").initiative?.formula || session.manifest.initiative || "");
  }
}

export class Combat extends Document {
  static override documentName = "Combat";

  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare turns: Combatant[];
  /** The turn before the latest write. */
  declare previous: TurnState;
  declare combatants: DocumentCollection<Combatant>;

  static override defineSchema() {
    return {
      ...common(),
      ...typed("Combat"),
      scene: id(),
      active: new BooleanField(),
      round: integer(),
      turn: integer(null),
      combatants: new EmbeddedCollectionField("Combatant"),
    };
  }

  get scene() {
    return game.scenes.get(this._source.scene) ?? null;
  }
  set scene(_storedId: unknown) {}

  get started() {
    return this.round > 0;
  }
  get combatant() {
    return this.turn === null ? undefined : this.turns[this.turn];
  }
  get settings() {
    return asData(settings.get("core", "combatTrackerConfig"));
  }

  get current(): TurnState {
    const { id: combatantId = null, tokenId = null } = this.combatant ?? {};
    return { round: this.round, turn: this.turn, combatantId, tokenId };
  }

  override _load(data: Data, held?: boolean): void {
    if (this.turns) this.previous = this.current;
    super._load(data, held);
  }

  override _onUpdate(changes: Data, options: Operation, userId: string): void {
    super._onUpdate(changes, options, userId);
    announceTurn(this);
  }

  override _onDelete(options: Operation, userId: string): void {
    super._onDelete(options, userId);
    announce("combatEnd", this);
  }

  override prepareDerivedData(): void {
    this.setupTurns();
  }

  setupTurns(): Combatant[] {
    // Passed unbound, so an override that uses `this` fails here as it does in Foundry.
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    if (this.turn !== null) this.turn = Math.max(0, Math.min(this.turn, this.turns.length - 1));
    return this.turns;
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  /** The turn that keeps the marker on its combatant, once a write to the combatants has put them in a new order. */
  _turnAfter({ action, data }: Pick<Write, "action" | "data">): number | null {
    const source = deepClone(this._source);
    const write = { action, data, type: "Combatant", parent: this.uuid, options: {} };
    applyWrite({ ...session.world, combats: [source] }, write);
    const { turns } = new (getDocumentClass("Combat"))(source) as Combat;
    const turn = turns.findIndex((combatant) => combatant.id === this.combatant?.id);
    return turn < 0 ? this.turn : turn;
  }

  /** The seconds between two turns. None pass before round 1. */
  getTimeDelta(fromRound: number, fromTurn: number | null, toRound: number, toTurn: number | null): number {
    const rounds = Math.max(1, toRound) - Math.max(1, fromRound);
    const turns = rounds * this.turns.length + Number(toTurn) - Number(fromTurn);
    return rounds * CONFIG.time.roundTime + turns * CONFIG.time.turnTime;
  }

  private async _moveTo(hook: string, changes: Pick<TurnState, "round" | "turn">, direction: number): Promise<this> {
    const delta = this.getTimeDelta(this.round, this.turn, changes.round, changes.turn);
    const options = { direction, worldTime: { delta } };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  private _firstToAct(from: number): number {
    return this.turns.findIndex(
      (combatant, turn) => turn >= from && !(this.settings.skipDefeated && combatant.isDefeated),
    );
  }

  startCombat() {
    return this._moveTo("combatStart", { round: 1, turn: 0 }, 1);
  }

  nextRound() {
    const turn = this.turn === null ? null : Math.max(0, this._firstToAct(0));
    return this._moveTo("combatRound", { round: this.round + 1, turn }, 1);
  }

  async previousRound() {
    if (this.round === 0) return this;
    const turn = this.round === 1 || this.turn === null ? null : Math.max(0, this.turns.length - 1);
    return this._moveTo("combatRound", { round: this.round - 1, turn }, -1);
  }

  nextTurn() {
    const turn = this._firstToAct((this.turn ?? -1) + 1);
    return this.round === 0 || turn < 0 ? this.nextRound() : this._moveTo("combatTurn", { round: this.round, turn }, 1);
  }

  previousTurn() {
    return this.turn
      ? this._moveTo("combatTurn", { round: this.round, turn: this.turn - 1 }, -1)
      : this.previousRound();
  }

  async endCombat() {
    await this.delete();
    return this;
  }

  async rollInitiative(ids: string | string[], { formula }: { formula?: string } = {}) {
    const rolling = [ids]
      .flat()
      .flatMap((key) => this.combatants.get(key) ?? [])
      .filter(({ isOwner }) => isOwner);
    const rolled = [];
    for (const combatant of rolling)
      rolled.push({ combatant, roll: await combatant.getInitiativeRoll(formula).evaluate() });
    await this.updateEmbeddedDocuments(
      "Combatant",
      rolled.map(({ combatant, roll }) => ({ _id: combatant.id, initiative: roll.total })),
    );
    for (const { combatant, roll } of rolled) {
      const speaker = ChatMessage.getSpeaker({ actor: combatant.actor, token: combatant.token, alias: combatant.name });
      const flavor = `${escapeHTML(combatant.name)} rolls for initiative`;
      await roll.toMessage({ speaker, flavor }, combatant.hidden ? { [modeKey()]: modeName("gm") } : {});
    }
    return this;
  }

  private _unrolled(): Combatant[] {
    return this.combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);
  }

  rollAll(options?: Data) {
    return this.rollInitiative(
      this._unrolled().map((combatant) => combatant.id),
      options,
    );
  }

  rollNPC(options?: Data) {
    return this.rollInitiative(
      this._unrolled().flatMap((combatant) => (combatant.isNPC ? combatant.id : [])),
      options,
    );
  }

  async resetAll() {
    const combatants = this.combatants.map((combatant) => ({ _id: combatant.id, initiative: null }));
    await this.update({ turn: this._turnAfter({ action: "update", data: combatants }), combatants });
    return this;
  }
}
