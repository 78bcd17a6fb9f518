import { coinWeight } from "../../../../src/treasure/containers.ts";
import { sum } from "../../../../src/util/numbers.ts";
import { poundsOf } from "../../../actions/character/character.ts";
import { mayTakeFrom } from "../../../authority/moves.ts";
import { packingOf } from "../../../data/goods.ts";
import { attempt, t } from "../../../foundry/notify.ts";
import { template } from "../../../foundry/system.ts";
import { fieldOf } from "../../base/field-view.ts";
import { ShieldsActorSheet } from "../actor-sheet.ts";
import { coinFields, goodsView } from "../goods-view.ts";
import { isShown, STASH_ACTIONS } from "./stash-actions.ts";
import { isActor } from "../../../data/actors.ts";

type Droppable = foundry.applications.sheets.ActorSheetV2.DroppableDocument;

export class StashSheet extends ShieldsActorSheet {
  static override DEFAULT_OPTIONS: typeof ShieldsActorSheet.DEFAULT_OPTIONS = {
    classes: ["shields-stash"],
    position: { width: 560, height: 600 },
    actions: STASH_ACTIONS,
  };

  static override PARTS = {
    body: { template: template("sheets/stash"), scrollable: [""] },
    prose: { template: template("sheets/prose") },
  };

  protected override view(): object {
    const actor = this.document;
    if (!actor.is("stash")) return {};
    const { coins, capacity } = actor.system;
    const packing = packingOf(actor);
    const loose = packing.inside("");
    const pounds = coinWeight(coins) + sum(loose.map((thing) => packing.weight(thing)));
    return {
      coins: coinFields(actor),
      pounds: poundsOf(pounds),
      overloaded: capacity > 0 && Math.round(pounds * 10) > capacity * 10,
      capacity: fieldOf(actor, "capacity", { unit: t("SHIELDS.Unit.lb"), hint: t("SHIELDS.Stash.CapacityHint") }),
      entries: goodsView(loose, packing),
      takes: !game.user.isGM,
      gives: game.user.isGM,
      isGm: game.user.isGM && !actor.pack,
      shown: isShown(actor),
    };
  }

  /** A table or a monster that the GM drops here is rolled for its treasure. */
  protected override async _onDropDocument<Dropped extends Droppable>(event: DragEvent, document: Dropped) {
    const stash = this.document;
    // Foundry hands over any kind of document, and the compiler lists only those that it acts on itself.
    const dropped: unknown = document;
    const isSource = dropped instanceof RollTable || isActor(dropped);
    if (!isSource || !game.user.isGM || !stash.is("stash") || stash.pack) return super._onDropDocument(event, document);
    await attempt(async () => {
      if (isActor(dropped)) await (await import("../../../actions/treasure/loot.ts")).treasureOf(dropped, stash);
      else await (await import("../../../actions/treasure/stock.ts")).rollInto(stash, dropped.uuid);
    });
    return null;
  }

  protected override _canDragStart(): boolean {
    return mayTakeFrom(this.document, game.user);
  }
}
