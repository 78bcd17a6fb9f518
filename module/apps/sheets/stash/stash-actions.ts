import type { Stash } from "../../../actions/treasure/stock.ts";
import { t } from "../../../foundry/notify.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { type Click, sheetActions } from "../figure-actions.ts";

const { NONE, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
const SHOWN_AT = `flags.${SYSTEM_ID}.shownAt`;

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

/** Opens a stash for each player as the GM shows it. */
export function openIfShown(actor: Actor.Implementation, changes: object): void {
  const isNews = foundry.utils.hasProperty(changes, SHOWN_AT);
  if (isNews && !game.user.isGM && actor.visible) void actor.sheet?.render(true);
}
