import { expect, test } from "./support/table.ts";

const IDS = { straw: "straw00000000001", inner: "inner00000000001" };

const enricher = `Hooks.once("init", () => {
  CONFIG.TextEditor.enrichers.push({
    id: "shout",
    pattern: /\\[\\[\\/shout (\\w+)]]/g,
    enricher: async ([, word]) => Object.assign(document.createElement("button"), { type: "button", textContent: word }),
    onRender: (element) => element.addEventListener("click", () => ChatMessage.create({ content: element.textContent })),
  });
  const hail = (row) => ChatMessage.create({ content: row.dataset.entryId });
  const entry =
    game.release.generation === 13
      ? { name: "Hail", callback: hail }
      : { label: "Hail", onClick: (_event, row) => hail(row) };
  Hooks.on("getActorContextOptions", (_directory, entries) => entries.push(entry));
});`;

const result = (name, documentUuid) => ({ type: "document", name, documentUuid, range: [1, 6] });

test("the table enriches journals, rolls nested tables and places what is dragged", async ({ table }) => {
  await table.start({
    system: "tests/fixtures/probe",
    modules: { enricher },
    world: {
      actors: [{ _id: IDS.straw, name: "Straw", type: "dummy" }],
      scenes: [{ name: "Yard", active: true }],
      journal: [{ name: "Room", pages: [{ name: "Key", text: { content: "" } }] }],
      tables: [
        { name: "Outer", formula: "1d6", results: [result("Inner", `RollTable.${IDS.inner}`)] },
        { _id: IDS.inner, name: "Inner", formula: "1d6", results: [result("Straw", `Actor.${IDS.straw}`)] },
      ],
    },
  });
  const gm = await table.join("gm");
  const { page } = gm;
  const press = (name) => page.getByRole("button", { name, exact: true }).click();

  await gm.sidebar("journal");
  await press("Room");
  await press("Edit Key");
  await page.getByLabel("Text or HTML").fill("[[/shout Boo]] or [[/shout Hey]], then [[/r 2d6]]");
  await press("Save");
  await press("Hey");
  await expect(gm.lastCard).toContainText("Hey");
  await gm.loadDice(3, 4);
  await page.locator(".inline-roll").click();
  await expect(gm.lastCard.locator(".dice-total")).toHaveText("7");
  await gm.closeWindows();

  await gm.sidebar("tables");
  await press("Outer");
  await press("Roll 1d6");
  await gm.lastCard.locator(".content-link", { hasText: "Straw" }).dragTo(page.locator("#tokens ul"));
  await expect(gm.token("Straw")).toBeVisible();

  await (await gm.sidebar("actors")).getByRole("listitem", { name: "Straw" }).click({ button: "right" });
  await page.getByRole("menuitem", { name: "Hail" }).click();
  await expect(gm.lastCard).toContainText(IDS.straw);
});

test("an item is dragged from one sheet to another, and to a new place on its own", async ({ table }) => {
  const gm = await table.join("gm");
  const weapons = (sheet) => sheet.locator(".weapon-card");
  const names = (name) => gm.page.evaluate((actor) => game.actors.getName(actor).items.map((item) => item.name), name);
  await gm.page.setViewportSize({ width: 2200, height: 950 });
  const to = await gm.openSheet("Marl");
  await gm.page.evaluate(() => game.actors.getName("Marl").sheet.setPosition({ left: 1200 }));
  const from = await gm.openSheet("Brannoch");
  const second = await weapons(from).nth(1).getAttribute("data-item-id");
  await weapons(from).nth(1).dragTo(weapons(from).first());
  await expect(weapons(from).first()).toHaveAttribute("data-item-id", second);
  expect(await names("Marl")).not.toContain("Sword");
  await weapons(from).filter({ hasText: "Sword" }).dragTo(to);
  await expect.poll(() => names("Marl")).toContain("Sword");
});
