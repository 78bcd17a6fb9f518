import { PRESET_IDS } from "../../src/house-rules/presets.ts";
import { paste, press } from "./support/gm.ts";
import { expect, test, type Table } from "./support/table.ts";

const actorsNamed = (table: Table, name: string) =>
  table.dump().actors.filter((actor) => actor.name === name) as { system: object; items: object[] }[];

const essence = ({ system, items }) => ({ system, items: items.map((item) => [item.name, item.system]) });

test("a pasted monster keeps its effects as text, survives a PDF, and fights under every preset", async ({ table }) => {
  const gm = await table.join("gm");
  const window = await paste(gm, "Fen Asp: AC 7; HD 1-1; hp 3; Atk nip (1 + poison), gaze (sleep) or spit (1d4); ML 8");
  await expect(window.getByRole("group", { name: "Fen Asp" })).toContainText("Nip (1, poison), Gaze (sleep)");
  expect(table.writes).toEqual([]);
  await window.getByRole("button", { name: "Create 1 monster" }).dblclick();
  await expect(window).toBeHidden();
  expect(actorsNamed(table, "Fen Asp")).toMatchObject([
    {
      system: { ac: 7, hitDice: "1-1", hp: 3, rollsHp: false, morale: 8 },
      items: [
        { name: "Nip", system: { damage: "1", effect: "poison", natural: true, equipped: true } },
        { name: "Gaze", system: { damage: "0", effect: "sleep", natural: true, equipped: true } },
        { name: "Spit", system: { damage: "1d4", equipped: false } },
      ],
    },
  ]);

  for (const text of [
    "Stiff Firefly: AC 4; MV 9; HD 2-1; Atk 2 fins (1-6) or flash (2-8); ML 9; AL Neutral.",
    "Stiﬀ Fireﬂy: AC 4; MV 9; HD\n2–1; Atk 2 ﬁns (1–6) or ﬂash\n(2–8); ML 9; AL Neutral",
  ]) {
    await press(await paste(gm, text), "Create 1 monster");
    await expect(window).toBeHidden();
  }
  const [clean, damaged] = actorsNamed(table, "Stiff Firefly").map(essence);
  expect(clean.system).toMatchObject({ hitDice: "2-1", hp: 6, rollsHp: true });
  expect(damaged).toEqual(clean);

  await press(await paste(gm, "Mute Thing: AC 5; HD 2"), "Create 1 monster");
  await expect(window).toBeHidden();
  await gm.target("Brannoch");
  const sheet = await gm.openSheet("Mute Thing");
  for (const [done, preset] of PRESET_IDS.entries()) {
    await gm.page.evaluate((id) => game.settings.set("splintered-shields", "ruleset", { preset: id }), preset);
    await press(sheet, "Attack with Attack");
    await expect(gm.cards).toHaveCount(done + 1);
    await expect(gm.lastCard).toContainText(/Hit|Miss|Near miss/);
  }
});

test("the preview names what is missing, takes corrections, and creates only what is confirmed", async ({ table }) => {
  const gm = await table.join("gm");
  const window = await paste(gm, "2 eggs\nmilk\n1 bag of flour");
  await expect(window.getByRole("alert")).toContainText("no armor class (AC) and no hit dice (HD)");
  await expect(window.getByRole("button", { name: "Create 0 monsters" })).toBeDisabled();

  const half = "Half Troll: AC 4; MV 12; Atk 2 claws (1d4)";
  await paste(gm, half);
  const troll = window.getByRole("group", { name: "Half Troll" });
  await expect(troll).toContainText("The hit dice (HD) are missing.");
  await troll.getByLabel("Hit dice").pressSequentially("lots");
  await expect(troll).toContainText('"lots" is not a number of hit dice');
  await expect(window.getByRole("button", { name: "Create 0 monsters" })).toBeDisabled();
  await troll.getByLabel("Hit dice").fill("6 + 3");

  const prose = "It hums &lt;img src=x onerror=alert(1)&gt; when 3 < 4.";
  await paste(gm, [half, `Bog Hulk: AC 14; HD 9\n${prose}`, "Newt: AC 12; HD 2", "Gnat: AC 9; HD 1"].join("\n\n"));
  await expect(window.getByRole("button", { name: "Create 4 monsters" })).toBeEnabled();
  await window.getByLabel("All guessed armor classes (4)").selectOption("basic-fantasy");
  await expect(window.getByRole("group", { name: "Newt" }).getByLabel("AC", { exact: true })).toHaveValue("8");
  await troll.getByLabel("Printed AC 4").selectOption("descending");
  await window.getByRole("group", { name: "Newt" }).getByRole("combobox", { name: "Hit die" }).selectOption("d8");
  await window.getByLabel("Include Gnat").uncheck();
  expect(table.writes).toEqual([]);
  await press(window, "Create 3 monsters");
  await expect(window).toBeHidden();
  expect(table.dump().actors.slice(7)).toMatchObject([
    { name: "Half Troll", system: { ac: 4, hitDice: "6+3", hp: 24 } },
    { name: "Bog Hulk", system: { ac: 6 } },
    { name: "Newt", system: { ac: 8, hitDieSize: 8, hp: 9 } },
  ]);
  const notes = (await gm.openSheet("Bog Hulk")).locator(".prose");
  await expect(notes).toContainText("when 3 < 4.");
  await expect(notes.locator("img")).toHaveCount(0);
  await gm.closeWindows();

  await paste(gm, Array.from({ length: 300 }, (_, at) => `Beast No${at}x: AC 5; HD 3; D 1d8`).join("\n"));
  await press(window, "Next page");
  await expect(window).toContainText("21–40 of 300");
  await press(window, "Create 300 monsters");
  await expect(window).toBeHidden({ timeout: 60_000 });
  expect(table.dump().actors).toHaveLength(310);
});
