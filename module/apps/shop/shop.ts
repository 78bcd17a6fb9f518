import { inCoins, isCommon, pay, priceOf, worthOf } from "../../../src/character/coin.ts";
import { Refusal } from "../../../src/util/phrase.ts";
import { CARRIED } from "../../data/character.ts";
import { t } from "../../foundry/notify.ts";
import { inTurn } from "../../foundry/queue.ts";
import { template } from "../../foundry/system.ts";
import { type Field, ShieldsWindow, windowActions } from "../base/window.ts";
import { everyItem } from "../../actions/character/catalog.ts";
import { addItem } from "../../actions/character/receive.ts";
import { requireStanding } from "../../data/alive.ts";
import { nameKey } from "../../data/item-names.ts";
import { type Character, coinsOf, poundsOf } from "../../actions/character/character.ts";
import type { Good } from "../../actions/character/recruit.ts";
import { goodView } from "../roller/roller-view.ts";

const ID = "shields-shop";
const SHELVES = ["gear", "weapon", "armor", "shield"] as const;

async function buy(actor: Character, good: Good): Promise<void> {
  requireStanding(actor);
  const price = priceOf(good.system);
  const purse = actor.system.coins;
  const coins = pay(purse, price);
  if (!coins) {
    const data = { name: actor.name, good: good.name, price: coinsOf(inCoins(price)), purse: coinsOf(purse) };
    throw new Refusal("SHIELDS.Shop.TooDear", data);
  }
  const isSpareWeapon = good.type === "weapon" && actor.itemsOf("weapon").length > 0;
  if (await addItem(actor, good, isSpareWeapon ? { equipped: false } : {})) await actor.update({ system: { coins } });
}

class Shop extends ShieldsWindow {
  static override DEFAULT_OPTIONS: typeof ShieldsWindow.DEFAULT_OPTIONS = {
    id: ID,
    classes: ["shields-shop"],
    window: { title: "SHIELDS.Shop.Title", icon: "fa-solid fa-coins", resizable: true },
    position: { width: 480, height: 640 },
    actions: windowActions<Shop>({ buy: (shop, { at }) => shop.#buy(Number(at)) }),
  };

  static override PARTS = {
    purse: { template: template("shop/purse") },
    search: { template: template("shop/search") },
    wares: { template: template("shop/wares"), scrollable: [""] },
  };

  readonly #actor: Character;
  readonly #goods: Good[];
  #search = "";

  constructor(actor: Character, goods: Good[]) {
    super();
    this.#actor = actor;
    this.#goods = goods;
  }

  #wareView(good: Good) {
    const held = this.#actor.itemsOf(good.type).filter(({ name }) => name === good.name);
    return {
      ...goodView(good),
      at: this.#goods.indexOf(good),
      weight: good.system.weight > 0 && poundsOf(good.system.weight * good.system.quantity),
      owned: held.reduce((count, { system }) => count + system.quantity, 0),
      dear: priceOf(good.system) > worthOf(this.#actor.system.coins),
    };
  }

  protected override view(): object {
    const { name, system } = this.#actor;
    const found = this.#goods.filter((good) => nameKey(good.name).includes(nameKey(this.#search)));
    const shelves = SHELVES.map((type) => ({
      title: t(`SHIELDS.Shop.Shelf.${type}`),
      wares: found.filter((good) => good.type === type).map((good) => this.#wareView(good)),
    }));
    return {
      name,
      purse: coinsOf(system.coins),
      pounds: poundsOf(system.load.pounds),
      move: t("SHIELDS.Gear.Inches", { move: system.load.move }),
      search: this.#search,
      shelves: shelves.filter(({ wares }) => wares.length > 0),
    };
  }

  protected override async _onFirstRender(...args: Parameters<ShieldsWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.follow(["updateActor", "createItem", "updateItem", "deleteItem"], ({ uuid }) => {
      if (uuid.startsWith(this.#actor.uuid)) void this.render({ parts: ["purse", "wares"] });
    });
  }

  protected override onInput({ value }: Field): unknown {
    this.#search = value;
    return this.render({ parts: ["wares"] });
  }

  async #buy(at: number): Promise<void> {
    const good = this.#goods[at];
    if (good) await inTurn(this.#actor, () => buy(this.#actor, good));
  }
}

export async function openShop(actor: Character): Promise<void> {
  const goods = (await everyItem(CARRIED)).filter(({ system }) => isCommon(system));
  await foundry.applications.instances.get(ID)?.close();
  await new Shop(actor, goods).open();
}
