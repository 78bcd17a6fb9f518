import type { Locator } from "@playwright/test";
import { expect, type Seat, USER_IDS } from "./table.ts";
import { card, strike } from "./fight.ts";

/** A small fight, and the clicks that the tests of rules and initiative share. */

export const weapon = (name: string, system = {}) => ({ name, type: "weapon", system: { equipped: true, ...system } });

export const hero = (name: string, player: "player1" | "player2", system = {}) => ({
  name,
  type: "character",
  ownership: { [USER_IDS[player]]: 3 },
  prototypeToken: { actorLink: true },
  system: { hp: 8, ...system },
  items: [weapon("Sword", { damage: "1d8", hitOn: { "power-armor": 6 }, chart: [1, 2, 3, 4, 5, 6, 7] })],
});

export const world = {
  actors: [
    hero("Aud", "player1", { abilities: { dex: 15 } }),
    hero("Bram", "player2"),
    { name: "Goblin", type: "monster", system: { ac: 9, hp: 3 }, items: [weapon("Club")] },
    { name: "Ogre", type: "monster", system: { ac: 7, hp: 19, hitDice: "4" }, items: [weapon("Fist")] },
  ],
  scenes: [
    {
      name: "Bridge",
      active: true,
      tokens: [
        { actor: "Aud" },
        { actor: "Bram" },
        { actor: "Goblin", name: "Goblin 1" },
        { actor: "Goblin", name: "Goblin 2" },
        { actor: "Goblin", name: "Lurker", hidden: true },
        { actor: "Ogre" },
      ],
    },
  ],
};

export async function applyCard(card: Locator): Promise<void> {
  await card.getByRole("button", { name: /^Apply/ }).click();
  await expect(card.getByRole("button", { name: "Undo" })).toBeVisible();
}

export async function enlist(gm: Seat, ...names: string[]): Promise<Locator> {
  await gm.select(...names);
  await gm.page.getByRole("button", { name: `${names[0]} in combat` }).click();
  const tracker = await gm.sidebar("combat");
  for (const name of names) await expect(tracker).toContainText(name);
  await gm.select();
  return tracker;
}

/** Waits for the tracker to read so, as in `["> Aud 5", "Ogre 2"]`, where `>` is the marker and `=` a tie. */
export async function expectOrder(tracker: Locator, order: string[]): Promise<void> {
  const read = () =>
    tracker
      .locator("li.combatant")
      .evaluateAll((rows) =>
        rows.map((row) =>
          [
            row.matches(".active") && ">",
            row.querySelector(".name")?.textContent,
            row.querySelector(".token-initiative")?.textContent,
            row.matches(".shields-tied") && "=",
          ]
            .filter(Boolean)
            .join(" "),
        ),
      );
  await expect.poll(read).toEqual(order);
}

/** Each figure here has one weapon. Gives the chat card, with no window over it. */
export async function strikeInSkirmish(seat: Seat, attacker: string, target: string, dice: number[]): Promise<Locator> {
  const id = await strike(seat, attacker, "", [target], ...dice);
  await seat.closeWindows();
  return card(seat, id);
}
