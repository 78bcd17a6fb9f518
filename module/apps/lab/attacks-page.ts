import { Refusal } from "../../../src/util/phrase.ts";
import type { Ruleset } from "../../../src/ruleset/ruleset.ts";
import { MAX_BONUS } from "../../../src/util/schemas.ts";
import { readDamage, weaponFrom } from "../../../src/figure/weapon.ts";
import { actorAt } from "../../data/actors.ts";
import { ShieldsItem } from "../../documents/item.ts";
import { t } from "../../foundry/notify.ts";
import type { Field } from "../base/window.ts";
import { attacksView } from "./attacks-view.ts";
import type { Page } from "./page.ts";
import type { Compared } from "./rulesets.ts";
import { userSight } from "../../data/magic.ts";

type WeaponItem = Item.OfType<"weapon">;

const MOST_HIT_DICE = 20;

/** Limited permission shows an item's name, and none of its numbers. */
const mayRead = (item: WeaponItem) =>
  Boolean(item.pack) || (item.actor ?? item).testUserPermission(game.user, "OBSERVER");

/** The weapon as it is now; null if it has since been deleted, or become a secret. */
function refreshed(item: WeaponItem): WeaponItem | null {
  if (item.pack) return item;
  const now: Item.Implementation | undefined = (item.actor ? actorAt(item.actor.uuid) : game)?.items.get(item.id ?? "");
  return now?.is("weapon") && mayRead(now) ? now : null;
}

/** One weapon against each type of armor. */
export class AttacksPage implements Page {
  /** Null for the plain weapon that the fields describe. */
  #item: WeaponItem | null = null;
  readonly #plain = { damage: "1d6", attackBonus: 0, damageBonus: 0 };
  #hitDice = 1;
  #armor = "leather";

  get #shelves(): { label: string; items: WeaponItem[] }[] {
    const items: Item.Implementation[] = game.items.contents;
    const shelves = [
      {
        label: t("SHIELDS.Odds.Attacks.Items"),
        items: items.filter((item) => item.is("weapon")).filter(mayRead),
      },
      ...game.actors.contents
        .filter(({ isOwner }) => isOwner)
        .map((actor) => ({ label: actor.name, items: actor.itemsOf("weapon") })),
    ];
    const held = this.#item;
    if (held && !shelves.some((shelf) => shelf.items.includes(held)))
      shelves.unshift({ label: t("SHIELDS.Odds.Attacks.Dropped"), items: [held] });
    return shelves.filter((shelf) => shelf.items.length > 0);
  }

  refresh(): void {
    this.#item &&= refreshed(this.#item);
  }

  controls() {
    return {
      shelves: this.#shelves.map(({ label, items }) => ({
        label,
        options: items.map((item) => ({ uuid: item.uuid, name: item.name, chosen: item === this.#item })),
      })),
      plain: !this.#item && this.#plain,
      hitDice: this.#hitDice,
      limits: { bonus: MAX_BONUS, hitDice: MOST_HIT_DICE },
    };
  }

  findings(compared: Compared[]) {
    const weapon = (ruleset: Ruleset) =>
      this.#item?.system.asWeapon(ruleset, userSight()) ?? weaponFrom(this.#plain, ruleset);
    const weaponName = this.#item?.name ?? t("SHIELDS.Odds.Attacks.Plain");
    return attacksView(compared, { weapon, weaponName, hitDice: this.#hitDice, armor: this.#armor });
  }

  change({ name, value }: Field): void {
    if (name === "weapon")
      this.#item = this.#shelves.flatMap(({ items }) => items).find(({ uuid }) => uuid === value) ?? null;
    if (name === "damage" && readDamage(value)) this.#plain.damage = value;
    if (name === "attackBonus" || name === "damageBonus") this.#plain[name] = Number(value);
    if (name === "hitDice") this.#hitDice = Number(value);
    if (name === "armor") this.#armor = value;
  }

  drop(dropped: unknown): void {
    const item: Item.Implementation | null = dropped instanceof ShieldsItem ? dropped : null;
    if (!item?.is("weapon")) throw new Refusal("SHIELDS.Odds.Refusal.NotAWeapon");
    if (!mayRead(item)) throw new Refusal("SHIELDS.Odds.Refusal.SecretSheet");
    this.#item = item;
  }
}
