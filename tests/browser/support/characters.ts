import type { Locator } from "@playwright/test";
import { expect, type Seat, USER_IDS } from "./table.ts";

/** Shorthand for the tests of characters and what they hold. */

export const from = (fromPack: string, name: string, system = {}) => ({ fromPack, name, system });

export const character = (
  name: string,
  system = {},
  items: object[] = [],
  ownership: object = { [USER_IDS.player1]: 3 },
) => ({ name, type: "character", ownership, system, items });

export const monster = (name: string, system: object) => ({ name, type: "monster", system });

export const reads = (seat: Seat, name: string, path: string) => expect.poll(() => seat.read(name, path));

/** What dragging a document there ends with. */
export async function drop(sheet: Locator, kind: string, uuid: unknown) {
  const dataTransfer = await sheet.page().evaluateHandle(
    (data) => {
      const transfer = new DataTransfer();
      transfer.setData("text/plain", JSON.stringify(data));
      return transfer;
    },
    { type: kind, uuid },
  );
  await sheet.dispatchEvent("drop", { dataTransfer });
}

export async function dropFromPack(sheet: Locator, pack: string, name: string, kind = "Item") {
  const uuid = await sheet
    .page()
    .evaluate(
      (at) => game.packs.get(`splintered-shields.${at.pack}`).index.find((each) => each.name === at.name).uuid,
      { pack, name },
    );
  await drop(sheet, kind, uuid);
}

export const itemsOf = (table, name: string) => table.dump().actors.find((actor) => actor.name === name).items;

/** Str 16, Int 9, Wis 6, Dex 12, Con 15, Cha 3, 100 gp, and a 4 for hit points. */
export const FORTUNE = [6, 5, 5, 3, 3, 3, 1, 2, 3, 4, 4, 4, 5, 5, 5, 1, 1, 1, 4, 3, 3, 4];
