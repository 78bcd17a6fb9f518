import { press } from "./support/controls.ts";
import { expect, test } from "./support/table.ts";

test("a monster's sheet rolls with one click each, and secrets reach only the GMs", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const sheet = await gm.openSheet("Goblin 1");
  const roll = async (button: string | RegExp, dice: number[], verdict: string) => {
    await gm.loadDice(...dice);
    const before = await gm.cards.count();
    await press(sheet, button);
    await expect(gm.cards).toHaveCount(before + 1);
    await expect(gm.lastCard.locator(".verdict")).toHaveText(verdict);
    await expect(player.cards).toHaveCount(before + 1);
    return (await player.lastCard.locator(".verdict").count()) > 0;
  };
  await expect(sheet.getByLabel("XP")).toHaveAttribute("placeholder", "100");
  expect(await roll("Check morale", [3, 4], "Holds")).toBe(true);
  expect(await roll(/death.*12/i, [12], "Saved")).toBe(true);
  expect(await roll("Reaction", [6, 6], "Enthusiastic")).toBe(false);
  expect(await roll("Number appearing", [4, 3], "7")).toBe(false);
  expect(await roll("Roll hit points", [1], "1")).toBe(false);
  expect([await gm.read("Goblin 1", "system.hp"), await gm.read("Goblin 2", "system.hp")]).toEqual([1, 6]);
  for (const mode of ["gm", "blind", "self"] as const) {
    await gm.rollMode(mode);
    expect(await roll("Check morale", [4, 4], "Breaks")).toBe(false);
  }

  await sheet.getByLabel("Appearing", { exact: true }).fill("a few");
  await sheet.getByLabel("Appearing", { exact: true }).press("Tab");
  await expect.poll(() => gm.read("Goblin 1", "system.numberAppearing")).toBe("a few");
  await press(sheet, "Number appearing");
  await expect(gm.notifications.last()).toContainText("no number appearing that can be rolled");
});

test(
  "each token rolls its own hit points, unless it is a wounded copy or its monster does not",
  { tag: "@both" },
  async ({ table }) => {
    const gm = await table.join("gm");
    await gm.manualDice();
    const orcs = () =>
      gm.page.evaluate(() =>
        canvas.scene.tokens.filter(({ name }) => /^Orc \(\d\)$/.test(name)).map(({ actor }) => actor.system.vitality),
      );
    const place = async (count: number) => {
      await press(await gm.sidebar("actors"), "Place Orc");
      await expect.poll(orcs).toHaveLength(count);
    };
    await gm.loadDice(2, 6, 1);
    await place(1);
    await place(2);
    await gm.page.evaluate(async () => {
      const token = canvas.scene.tokens.contents.at(-1);
      await token.actor.update({ "system.vitality.value": 4 });
      await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
    });
    await gm.page.evaluate(() => game.actors.getName("Orc").update({ "system.rollsHp": false }));
    await place(4);
    expect((await orcs()).map(({ value, max }) => `${value}/${max}`)).toEqual(["2/2", "4/6", "4/6", "5/5"]);
    expect(await gm.unrolledDice()).toEqual([1]);
  },
);

test("a monster's hit points follow its hit dice, until the GM gives it others", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.page.evaluate(() => Actor.create({ name: "Wyrm", type: "monster", system: { hitDice: "2" } }));
  const hp = () => gm.read("Wyrm", "system.hp");
  const change = (system: object) =>
    gm.page.evaluate((changes) => void game.actors.getName("Wyrm").update({ system: changes }), system);
  expect(await hp()).toBe(7);
  const hitDice = (await gm.openSheet("Wyrm")).locator('[name="system.hitDice"]');
  await hitDice.fill("4+1");
  await hitDice.press("Tab");
  await expect.poll(hp).toBe(15);
  await change({ hitDieSize: 8 });
  await expect.poll(hp).toBe(19);
  await change({ hitDice: "5", hp: 30 });
  await expect.poll(hp).toBe(30);
  await change({ hitDice: "6" });
  await expect(hitDice).toHaveValue("6");
  expect(await hp()).toBe(30);
});
