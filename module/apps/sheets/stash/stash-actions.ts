import type { Stash } from "../../../actions/treasure/stock.ts";
import { t } from "../../../foundry/notify.ts";
import { type Click, sheetActions } from "../figure-actions.ts";
import { SHOWN_AT } from "./shown.ts";

const { NONE, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;

export const isShown = ({ ownership }: Actor.Implementation): boolean => (ownership.default ?? NONE) >= OBSERVER;

const byGm =
  (handler: (stash: Stash) => unknown) =>
  ({ actor }: Click) =>
    game.user.isGM && actor.is("stash") && handler(actor);

export const STASH_ACTIONS = sheetActions({
  rollTreasure: byGm(async (stash) => (await import("../../../actions/treasure/stock.ts")).askToRoll(stash)),
  lootSlain: byGm(async (stash) => (await import("../../../actions/treasure/loot.ts")).lootTheSlain(stash)),
  bringHome: byGm(async (stash) => (await import("../../treasure/home-window.ts")).openHomeWindow(stash)),
  showStash: byGm((stash) => stash.change({ ownership: { default: OBSERVER }, [SHOWN_AT]: Date.now() })),
  hideStash: byGm((stash) => stash.change({ ownership: { default: NONE } })),

  async createValuable({ actor }) {
    const system = { valuable: true, weight: 0.05, shop: "never" };
    const item = await Item.create({ name: t("SHIELDS.Treasure.Valuable"), type: "gear", system }, { parent: actor });
    await item?.sheet?.render(true);
  },
});
