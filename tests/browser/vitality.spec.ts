import { button, type } from "./support/controls.ts";
import { card, expectLeft, expectNotice, pressOnCard, seats, set, strike, withActor } from "./support/fight.ts";
import { expect, test } from "./support/table.ts";

const bar = ({ value, max }) => `${value}/${max}`;
const shown = async (seat, name) => bar(await seat.read(name, "system.vitality"));

test(
  "vitality reads as it was set by every route, and goes where the figure goes",
  { tag: "@both" },
  async ({ table }) => {
    const [gm, player] = await seats(table, "gm", "player1");
    const update = (name, changes) => withActor(gm, name, (actor, data) => actor.update(data).then(() => {}), changes);
    await player.page.evaluate(() => {
      window.heard = [];
      Hooks.on("updateActor", (_actor, { system }) => system?.vitality && window.heard.push(system.vitality));
    });
    await update("Marl", { "system.hp": 30, "system.abilities.con": 10, "system.vitality.value": 10 });
    await update("Marl", { "system.vitality.value": "12" });
    await expect.poll(() => player.page.evaluate(() => window.heard)).toEqual([{ value: 10, max: 30 }, { value: 12 }]);
    await update("Marl", { "system.level": 4, "system.abilities.con": 18, "system.vitality": { value: 1, max: 2 } });
    expect(await shown(gm, "Marl")).toBe("1/2");
    await update("Marl", { "system.vitality.max": 0 });
    await expectNotice(gm, "0 cannot be a maximum");

    await update("Ogre", { "system.vitality.value": 9 });
    const made = await withActor(gm, "Ogre", async (ogre) => {
      const asked = await Actor.create({ name: "Asked", type: "monster", system: { vitality: { value: 5, max: 30 } } });
      const copy = await Actor.create({ ...ogre.toObject(), name: "Copy" });
      const data = (await copy.getTokenDocument()).toObject();
      const [placed] = await game.scenes.viewed.createEmbeddedDocuments("Token", [data]);
      const [imported, goblin] = [game.actors.getName("Orc"), game.scenes.viewed.tokens.getName("Goblin 1").actor];
      await imported.importFromJSON(JSON.stringify({ ...ogre.toObject(), name: "Orc" }));
      const edited = asked.toObject();
      edited.system.vitality.value = 7;
      await goblin.importFromJSON(JSON.stringify(edited));
      return [asked, copy, placed.actor, imported, goblin].map(({ system }) => system.vitality);
    });
    expect(made.map(bar)).toEqual(["5/30", "9/19", "9/19", "9/19", "7/30"]);

    const blow = await strike(gm, "Ysolde", "Staff", ["Brannoch"], 1, 2);
    await pressOnCard(player, blow, "Splinter shield");
    await expect(card(gm, blow)).toContainText("splinters");
    await update("Brannoch", { "system.vitality.value": 2 });
    const broken = await withActor(gm, "Brannoch", async (actor) => {
      const copy = await Item.create(actor.itemsOf("shield")[0].toObject(), { parent: game.actors.getName("Ysolde") });
      const token = game.scenes.viewed.tokens.getName("Brannoch");
      await token.update({ actorLink: false });
      return [copy, token.actor.itemsOf("shield")[0]].map(({ system }) => system.broken);
    });
    expect([await shown(gm, "Brannoch"), broken]).toEqual(["2/7", [true, true]]);

    await set(gm, "ruleset", { preset: "heroic-hits" });
    await update("Brannoch", { "system.vitality.value": 1 });
    await set(gm, "ruleset", { preset: "skirmish" });
    await expect(gm.token("Brannoch")).toContainText("/ 1");
    expect(await gm.read("Brannoch", "system.marks")).toEqual({ left: 3, max: 3 });
  },
);

test("rows say what is left after an undo, answers can be taken back, and damage is reported", async ({ table }) => {
  const [gm, player] = await seats(table, "gm", "player1");
  const first = await strike(gm, "Brannoch", "Sword", ["Goblin 1"], 1, 3);
  const second = await strike(gm, "Brannoch", "Sword", ["Goblin 1"], 1, 4);
  await pressOnCard(gm, first, "Apply 3");
  await pressOnCard(gm, second, "Apply 4");
  await expect(card(gm, second)).toContainText("Slain");
  await expect(gm.token("Goblin 1")).toContainText("Dead");
  await pressOnCard(gm, first, "Undo");
  await expect(card(gm, second)).toContainText("takes 4 hp. 2 hp left");
  await expect(card(gm, second)).not.toContainText("Slain");
  await expect(gm.token("Goblin 1")).not.toContainText("Dead");

  const blow = await strike(gm, "Ysolde", "Staff", ["Brannoch"], 1, 2);
  await pressOnCard(player, blow, "Take the hit");
  await pressOnCard(player, blow, "Undo");
  await expect(button(card(player, blow), "Splinter shield")).toBeVisible();

  const loose = await strike(gm, "Brannoch", "Sword", [], 1, 2);
  await gm.closeWindows();
  await gm.target("Goblin 2");
  await pressOnCard(gm, loose, "Name the target");
  await expect(card(gm, loose)).toContainText("Goblin 2 was named as the target");
  await pressOnCard(gm, loose, "Undo");
  await expect(button(card(gm, loose), "Name the target")).toBeVisible();

  const damaged = { "system.tokenWounds.receipts.odd": { marks: "3" } };
  await withActor(gm, "Goblin 1", (actor, data) => actor.update(data).then(() => {}), damaged);
  await gm.reload();
  await expectNotice(gm, "Goblin 1's wounds cannot be read");
  await expectLeft(gm, "Goblin 1", 2);
});

test("cards and boxes say what happened: a cure, a stopped blow, a changed save, a level and a typed name", async ({
  table,
}) => {
  const [gm] = await seats(table, "gm");
  await withActor(gm, "Marl", async (actor) => {
    await actor.update({ "system.vitality.value": 3 });
    await game.system.api.applyDamage(actor, 6, { heal: true });
  });
  await expect(gm.lastCard).toContainText("Marl regains 2 hp");

  await withActor(gm, "Ogre", (ogre) => ogre.items.getName("Club").update({ "system.effect": "Save against stone." }));
  const blow = await strike(gm, "Ogre", "Club", ["Brannoch"], 1, 2);
  await expect(card(gm, blow)).toContainText("Save against stone");
  await pressOnCard(gm, blow, "Splinter shield");
  await expect(card(gm, blow)).toContainText("splinters");
  await expect(card(gm, blow)).not.toContainText("Save against stone");
  await gm.closeWindows();

  await set(gm, "ruleset", { preset: "graded" });
  await withActor(gm, "Marl", (actor) => actor.update({ "system.xp": 2000, "system.vitality.max": 4 }));
  const sheet = await gm.openSheet("Marl");
  await sheet.locator("[data-fold=overrides] summary").click();
  await type(sheet.locator("[name='system.saves.death']"), "+1");
  await expect(button(sheet, /^Save against death/)).toContainText("12");
  await button(sheet, /^Level up/).click();
  await expect.poll(() => shown(gm, "Marl")).toBe("7/7");
  await gm.closeWindows();

  await button(gm.page.locator("#sidebar"), "Roll a character").click();
  const roller = gm.page.locator("#shields-roller");
  await type(roller.getByLabel("Name", { exact: true }), "Aud");
  await gm.page.evaluate(() =>
    foundry.applications.instances
      .get("shields-roller")
      .render()
      .then(() => {}),
  );
  await expect(roller.getByLabel("Name", { exact: true })).toHaveValue("Aud");

  const worn = await withActor(gm, "Marl", async () => {
    const items = ["leather", "plate", "chain"].map((name) => ({ name, type: "armor", system: { armorType: name } }));
    const made = await Actor.create({ name: "Made", type: "character", items });
    return made.items.filter(({ system }) => system.equipped).map(({ name }) => name);
  });
  expect(worn).toEqual(["plate"]);
});
