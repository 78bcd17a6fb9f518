import { openPanel, passTurns, paste, press } from "./support/gm.ts";
import { expect, test } from "./support/table.ts";

/** Str 9, Int 16, Wis 9, Dex 9, Con 9, Cha 15, 100 gp, and a 6 for hit points. */
const FORTUNE = [3, 3, 3, 6, 5, 5, 3, 3, 3, 3, 3, 3, 3, 3, 3, 5, 5, 5, 4, 3, 3, 6];

test("an evening is played from an empty world", async ({ table }) => {
  await table.start({ world: {} });
  const gm = await table.join("gm");
  const { page } = gm;
  const dialog = page.locator(".shields-dialog");
  const verdict = gm.lastCard.locator(".verdict");
  const sheetAt = async (name: string) => {
    await gm.closeWindows();
    const sheet = await gm.openSheet("Aud");
    await sheet.locator("nav.tabs").getByRole("button", { name }).click();
    return sheet;
  };

  await test.step("take the welcome's scene", async () => {
    await press(page.locator("#shields-welcome"), "Set up a sample fight");
    await expect(gm.token("Goblin 1")).toBeVisible();
  });

  await test.step("roll a character", async () => {
    await gm.loadDice(...FORTUNE);
    await press(await gm.sidebar("actors"), "Roll a character");
    const roller = page.locator("#shields-roller");
    await roller.getByRole("radio", { name: /Magic-user/ }).check();
    await roller.getByLabel("Name").fill("Aud");
    await press(roller, "Create character");
    await expect(gm.lastCard).toContainText("Aud, Magic-user");
    await expect(page.getByRole("button", { name: "Attack with Dagger" })).toBeVisible();
    await press(await gm.sidebar("actors"), "Place Aud");
  });

  await test.step("buy gear, and learn a spell", async () => {
    const gold = Number(await gm.read("Aud", "system.coins.gp"));
    await press(await sheetAt("Gear"), "Shop");
    await press(page.locator("#shields-shop"), /^Buy Torch/);
    await expect.poll(() => gm.read("Aud", "system.coins.gp")).toBe(gold - 1);
    const sheet = await sheetAt("Spells");
    await press(sheet, "Learn spells");
    await dialog.getByLabel("Magic missile").check();
    await press(dialog, "Learn spells");
    await press(sheet, "Memorize Magic missile");
    await expect(sheet).toContainText("1 of 1 memorized");
    await gm.closeWindows();
  });

  await test.step("paste a monster", async () => {
    const window = await paste(gm, "Mire Hound: AC 9; MV 15; HD 2; Atk bite (1d6 + poison); ML 7");
    await press(window, "Create 1 monster");
    await expect(window).toBeHidden();
    await gm.loadDice(4, 4);
    await press(await gm.sidebar("actors"), "Place Mire Hound");
    await expect(gm.token("Mire Hound (1)")).toContainText("/ 8");
  });

  await test.step("pass turns until a torch dies, and roll reaction", async () => {
    const panel = await openPanel(gm);
    await press(panel, "Light Torch (12 left) for Aud");
    await expect(panel).toContainText("6 turns left");
    await passTurns(gm, 6);
    await expect(gm.lastCard).toContainText("Torch, carried by Aud, burns out.");
    await panel.getByLabel("Who speaks").selectOption({ label: "Aud (+1)" });
    await gm.loadDice(1, 1);
    await press(panel, "Reaction");
    await expect(verdict).toHaveText("Negative");
  });

  await test.step("fight, and save against the poison", async () => {
    await gm.closeWindows();
    await gm.target("Aud");
    await gm.loadDice(1, 2);
    await press(await gm.openSheet("Mire Hound (1)"), "Attack with Bite");
    await expect(gm.lastCard).toContainText("poison");
    await press(gm.lastCard, "Apply 2 hp");
    await expect.poll(() => gm.read("Aud", "system.vitality.value")).toBe(4);
    const sheet = await sheetAt("Fight");
    await gm.loadDice(13);
    await press(sheet, "Save against death or poison: 13");
    await expect(verdict).toHaveText("Saved");
    await gm.target("Mire Hound (1)");
    await gm.loadDice(3, 4);
    await press(sheet, "Attack with Dagger");
    await press(gm.lastCard, "Apply 4 hp");
    await expect.poll(() => gm.read("Mire Hound (1)", "system.vitality.value")).toBe(4);
  });

  await test.step("break its morale, and fell it with a spell", async () => {
    await gm.closeWindows();
    await gm.loadDice(4, 4);
    await press(await gm.openSheet("Mire Hound (1)"), "Check morale");
    await expect(verdict).toHaveText("Breaks");
    await gm.loadDice(3);
    await press(await sheetAt("Spells"), "Cast Magic missile");
    await press(gm.lastCard, "Apply 4 hp");
    await expect(gm.token("Mire Hound (1)")).toContainText("Dead");
  });

  await test.step("share XP, and level up", async () => {
    await gm.closeWindows();
    await press(await openPanel(gm), "Share XP");
    const window = page.locator("#shields-xp");
    await window.getByLabel("Gold").fill("6,700");
    await press(window, "Award 6900 XP");
    await expect(gm.lastCard).toContainText("Aud gains 2530 XP, and has enough for a new level.");
    await gm.loadDice(6);
    await press(await sheetAt("Fight"), "Level up");
    await expect(verdict).toHaveText("Level 2");
    expect(await gm.read("Aud", "system.vitality.max")).toBe(7);
  });
  expect(await gm.unrolledDice()).toEqual([]);
});
