import { button } from "./support/controls.ts";
import { expectLeft, expectNotice, pressOnCard, seats, set, strike, withActor } from "./support/fight.ts";
import { halfType } from "./support/human.ts";
import { expect, test, USER_IDS } from "./support/table.ts";

test("items are dropped in, equipped, edited and deleted", async ({ table }) => {
  const [gm] = await seats(table, "gm");
  await gm.page.evaluate(() =>
    Item.create({ name: "Plate", type: "armor", system: { armorType: "plate" } }).then(() => {}),
  );
  const sheet = await gm.openSheet("Ysolde");
  await (
    await gm.sidebar("items")
  )
    .getByRole("listitem", { name: "Plate" })
    .dragTo(sheet.locator(".masthead .readout"));
  await expect(sheet.locator(".readout")).toContainText(/Plate.*4/s);
  await button(sheet, "Plate equipped").click();
  await expect(sheet.locator(".readout")).toContainText(/None.*7/s);
  await button(sheet, "Delete Plate").click();
  await gm.page.getByRole("button", { name: "Yes" }).click();
  await expect(sheet.getByText("Plate", { exact: true }).and(sheet.locator(".title"))).toHaveCount(0);

  await set(gm, "ruleset", { preset: "weapon-card" });
  await sheet.locator("[data-action=createItem][data-type=weapon]").click();
  const editor = gm.page.locator(".shields-item");
  for (const [label, value] of [
    ["7+", "12"],
    ["Chain", "2"],
    ["Name", "Maul"],
  ]) {
    await editor.getByLabel(label, { exact: true }).first().fill(value);
    await gm.page.keyboard.press("Enter");
  }
  await expect(
    sheet.locator(".weapon-card").filter({ hasText: "Maul" }).locator(".chart > tbody td").first(),
  ).toHaveText("3+");
  const maul = await withActor(gm, "Ysolde", (actor) => actor.items.getName("Maul").system);
  expect(maul).toMatchObject({ hitOn: { chain: 2 }, chart: [null, null, null, null, null, null, 12] });
});

test("vitality can be typed on the sheet or the token's bar, or set by a module", async ({ table }) => {
  const [gm] = await seats(table, "gm");
  const box = (await gm.openSheet("Ogre")).locator("[name=vitality]");
  async function enter(field, text: string, shown: string) {
    await field.fill(text);
    await field.press("Enter");
    await expect(field).toHaveValue(shown);
  }
  await enter(box, "12", "12");
  await enter(box, "−3", "9");
  await enter(box, "+ 40", "19");
  await box.fill("1.5");
  await box.press("Enter");
  await expectNotice(gm, '"1.5" is not an amount');
  const bar = gm.token("Ogre").getByRole("textbox");
  await enter(bar, "+5", "19");
  await enter(bar, "abc", "19");
  await enter(bar, "-4", "15");
  await expectLeft(gm, "Ogre", 15);
  await halfType(bar, "9");
  await withActor(gm, "Ogre", (actor) => actor.update({ "system.vitality": { value: 22, max: 30 } }));
  expect(await gm.read("Ogre", "system.vitality")).toEqual({ value: 22, max: 30 });
  await expect(bar).toHaveValue("9");
  await halfType(bar, "15");
  await bar.press("Tab");
  await expect(bar, "a bar that was left as it was found").toHaveValue("22");

  await set(gm, "ruleset", { preset: "near-miss" });
  await expect(box).toHaveValue("4⅓");
  await box.fill("2 2/3");
  await box.press("Enter");
  await expect(gm.token("Ogre").getByRole("textbox")).toHaveValue("8");
});

test("a wound that lands in mid-sentence keeps the text and the caret, and saving keeps the wound", async ({
  table,
}) => {
  const [gm, player] = await seats(table, "gm", "player3");
  await withActor(gm, "Ysolde", (actor) => actor.update({ "system.hp": 20 }));
  const sheet = await player.openSheet("Ysolde");
  async function woundMidway(box, left: number) {
    await box.fill("Ysolde Bold");
    for (let step = 0; step < 4; step++) await player.page.keyboard.press("ArrowLeft");
    await pressOnCard(gm, await strike(gm, "Ogre", "Club", ["Ysolde"], 1, 1), "Apply 3 hp");
    await expect(sheet.locator("[name=vitality]")).toHaveValue(`${left}`);
    await player.page.keyboard.type("the ");
    await box.blur();
  }
  await button(sheet.locator("nav"), "Notes").click();
  await button(sheet.locator("prose-mirror"), "Edit").click();
  await woundMidway(sheet.locator("prose-mirror textarea"), 17);
  await button(sheet.locator("prose-mirror"), "Save").click();
  await expect.poll(() => gm.read("Ysolde", "system.notes")).toBe("Ysolde the Bold");
  await woundMidway(sheet.getByLabel("Name", { exact: true }), 14);
  // Her token follows her name, so she is found by her id.
  const id = table.dump().actors.find(({ name }) => String(name).startsWith("Ysolde"))._id;
  const nameNow = () => gm.page.evaluate((actor) => game.actors.get(actor).name, id);
  await expect.poll(nameNow).toBe("Ysolde the Bold");
  await expectLeft(gm, "Ysolde the Bold", 14);

  await sheet.getByLabel("Name", { exact: true }).fill("Ysolde the Last");
  await withActor(gm, "Ysolde the Bold", (actor) => actor.update({ "system.vitality.value": 2 }));
  await expect(sheet.locator("[name=vitality]")).toHaveValue("2");
  await player.page.keyboard.press("Tab");
  await expect.poll(nameNow).toBe("Ysolde the Last");
});

test("each player's hotbar macro rolls the very dagger that was dragged", async ({ table }) => {
  const [first, third] = await seats(table, "player1", "player3");
  for (const [seat, name] of [
    [first, "Brannoch"],
    [third, "Ysolde"],
  ] as const) {
    const dagger = (await seat.openSheet(name)).locator(".weapon-card").filter({ hasText: "Dagger" });
    await dagger.dragTo(seat.page.getByRole("button", { name: "Empty slot 1", exact: true }));
  }
  await withActor(first, "Brannoch", async (actor) => {
    await actor.items.getName("Dagger").update({ name: "Needle" });
    await actor.createEmbeddedDocuments("Item", [{ name: "Dagger", type: "weapon" }]);
  });
  await button(first.page.locator("#hotbar"), "Dagger").click();
  await expect(first.lastCard.locator(".participants")).toContainText(/Brannoch.*Needle/s);
  await button(third.page.locator("#hotbar"), "Dagger").click();
  await expect(first.lastCard.locator(".participants")).toContainText(/Ysolde.*Dagger/s);
});

test("an observer can turn the pages but not attack, and limited sight shows no numbers", async ({ table }) => {
  const [gm, player] = await seats(table, "gm", "player1");
  const share = (actor, [user, level]) => actor.update({ ownership: { [user]: level } });
  await withActor(gm, "Marl", share, [USER_IDS.player1, 2]);
  await withActor(gm, "Orc", share, [USER_IDS.player1, 1]);
  await player.page.waitForFunction(() => game.actors.getName("Orc").limited);
  const marl = await player.openSheet("Marl");
  await expect(button(marl, "Attack with Mace")).toBeDisabled();
  await button(marl.locator("nav"), "Notes").click();
  await expect(marl.getByText("abbey")).toBeVisible();
  await withActor(gm, "Marl", share, [USER_IDS.player1, 1]);
  await expect(marl.getByText("abbey")).toBeHidden();
  await expect((await player.openSheet("Orc")).locator(".window-content")).toHaveText("Orc");
});

test("a sheet that has been moved to another window still saves", async ({ table }) => {
  const [gm] = await seats(table, "gm");
  await (
    await gm.openSheet("Ogre")
  ).evaluate((sheet) => {
    const frame = document.body.appendChild(Object.assign(document.createElement("iframe"), { id: "detached" }));
    frame.contentDocument.body.append(sheet);
    // Fields made there belong to that window's classes.
    for (const field of sheet.querySelectorAll("input")) field.outerHTML = field.cloneNode().outerHTML;
  });
  const field = gm.page.frameLocator("#detached").getByLabel("AC", { exact: true });
  await field.fill("2");
  await field.press("Tab");
  await expect.poll(() => gm.read("Ogre", "system.ac")).toBe(2);
});
