import { COINS, type Purse } from "../../../src/character/coin.ts";
import { t } from "../../foundry/notify.ts";

export type Character = Actor.OfType<"character">;

/** One that rolling would take nothing from. */
export const isBlank = ({ items, system: { level, xp, coins } }: Character): boolean =>
  items.size === 0 && level === 1 && xp === 0 && COINS.every((coin) => coins[coin] === 0);

/** With thousands marked, and to a tenth at most. */
export const figures = (amount: number): string => amount.toLocaleString(game.i18n.lang, { maximumFractionDigits: 1 });

export const poundsOf = (pounds: number): string => t("SHIELDS.Gear.Pounds", { pounds: figures(pounds) });

/** `12 gp 3 sp`. */
export function coinsOf(purse: Purse): string {
  const held = COINS.filter((coin) => purse[coin] > 0);
  const shown = held.length > 0 ? held : COINS.slice(0, 1);
  return shown.map((coin) => t(`SHIELDS.Coin.${coin}.Amount`, { amount: figures(purse[coin]) })).join(" ");
}

/** A description's paragraphs as plain text, less its secrets. */
export function paragraphsOf(html: string): string[] {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const secret of body.querySelectorAll(".secret:not(.revealed)")) secret.remove();
  return Array.from(body.childNodes, (node) => node.textContent?.trim() ?? "").filter(Boolean);
}

export function characters(): Character[] {
  const actors: Actor.Implementation[] = game.actors.contents;
  return actors.filter((actor) => actor.is("character")).sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
}

export const retainersOf = ({ id }: Character): Character[] =>
  characters().filter(({ system }) => system.retainer.employer === id);

export const employerOf = ({ system }: Character): Character | undefined =>
  characters().find(({ id }) => id === system.retainer.employer);
