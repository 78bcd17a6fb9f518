import { readFileSync } from "node:fs";
import { character, from, itemsOf } from "./support/characters.ts";
import { ID } from "./support/fight.ts";
import { expect, test } from "./support/table.ts";

const imitation = (id: string) => ({ [id]: readFileSync(`tests/fixtures/modules/${id}.js`, "utf8") });

test("with Item Piles, goods and coin go through a pile to another character with no set-up", async ({ table }) => {
  const torches = { name: "Torch", type: "gear", system: { quantity: 3 } };
  const wand = { name: "Wand", type: "gear", system: { uses: { per: "charges", max: 5 } } };
  const shield = from("armor", "Shield");
  const kept = [
    from("classes", "Fighter"),
    from("spells", "Sleep"),
    { name: "Bite", type: "weapon", system: { natural: true } },
  ];
  const cursed = { ...torches, system: { quantity: 1, cursed: true, identified: false } };
  const actors = [
    character("Giver", { coins: { gp: 2, sp: 5, cp: 25 } }, [
      torches,
      wand,
      cursed,
      from("armor", "Shield", { splintered: true }),
      ...kept,
    ]),
    character("Taker", { coins: { gp: 1 } }, [torches, wand, shield]),
  ];
  await table.start({ world: { actors, settings: { [`${ID}.greeted`]: true } }, modules: imitation("item-piles") });
  const gm = await table.join("gm");
  const purse = await gm.page.evaluate(async () => {
    const { API } = game.itempiles;
    const [pile, taker] = [await API.createItemPile(), game.actors.getName("Taker")];
    await API.transferEverything(game.actors.getName("Giver"), pile);
    await API.transferEverything(pile, taker);
    return API.purseOf(taker);
  });
  expect(purse).toEqual({ text: "3 gp 5 sp 25 cp", worth: 4 });
  expect(itemsOf(table, "Giver").map(({ name }) => name)).toEqual(["Fighter", "Sleep", "Bite"]);
  const taken = itemsOf(table, "Taker");
  expect(taken.map(({ name, system }) => `${system.quantity ?? 1} ${name}`)).toEqual([
    "6 Torch",
    "1 Wand",
    "1 Shield",
    "1 Wand",
    "1 Torch",
    "1 Shield",
  ]);
  expect(taken.at(-1).system).toMatchObject({ splintered: true, equipped: false });
});

test("Babele is told where descriptions, special abilities and plain names are", async ({ table }) => {
  await table.start({ modules: imitation("babele") });
  const gm = await table.join("gm");
  const translated = (...args: unknown[]) =>
    gm.page.evaluate(async (given) => (await translateEntry(...given))._source.system, args);
  const features = { "Read stonework": { name: "Steinkunde", text: "Liest Stein.", dice: "9d9" } };
  expect(await translated("kindreds", "Dwarf", { description: "Klein", features })).toMatchObject({
    description: "Klein",
    features: { stonework: { name: "Steinkunde", text: "Liest Stein.", dice: "1d6" } },
  });
  const words = { range: "Nah", effect: "Scharf", plainName: "Klinge" };
  expect(await translated("weapons", "Sword", words)).toMatchObject({ ...words, range: "melee" });
  expect(await translated("spells", "Fireball", words)).toMatchObject({ range: "Nah", effect: "damage" });
  expect(await translated("monsters", "Ogre", { description: "Groß" })).toMatchObject({ notes: "Groß" });
});
