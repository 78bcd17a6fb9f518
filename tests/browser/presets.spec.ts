import { PRESET_IDS } from "../../src/house-rules/presets.ts";
import { choose, press } from "./support/controls.ts";
import { set, strike } from "./support/fight.ts";
import { openRules } from "./support/gm.ts";
import { applyCard, strikeInSkirmish, world } from "./support/skirmish.ts";
import { expect, test } from "./support/table.ts";

/** Aud (Dex 15, a d8 sword) strikes an ogre of 19 hp and 4 HD in leather. `full` is Aud's own maximum. */
const BLOWS = {
  "one-roll": { name: "One roll", dice: [2, 4], takes: "4 hp", left: 15, full: "8" },
  "three-dice": { name: "Three dice", dice: [6, 3, 5], takes: "5 hp", left: 14, full: "8" },
  "weapon-card": { name: "Weapon card", dice: [4, 6], takes: "6 hp", left: 13, full: "8" },
  "low-die": { name: "Low die", dice: [4, 6], takes: "3 hp", left: 16, full: "8" },
  "over-armor": { name: "Over armor", dice: [19], takes: "7 hp", left: 12, full: "8" },
  skirmish: { name: "Skirmish", dice: [3, 4], takes: "1 hit", left: 3, full: "1" },
  "heroic-hits": { name: "Heroic hits", dice: [2, 4], takes: "1 hit", left: 5, full: "2" },
  // Its token bar counts thirds.
  "near-miss": { name: "Near miss", dice: [4, 4], takes: "⅓ hit", left: 11, full: "1" },
  graded: { name: "Graded", dice: [3, 4], takes: "3 points", left: 9, full: "3" },
  "armor-die": { name: "Armor die", dice: [9, 8, 3], takes: "7 hp", left: 12, full: "8" },
  opposed: { name: "Opposed", dice: [10, 77, 3, 6], takes: "8 hp", left: 11, full: "8" },
  classic: { name: "Classic", dice: [12, 2], takes: "2 hp", left: 17, full: "8" },
  "man-to-man": { name: "Man to man", dice: [4, 4, 5], takes: "5 hp", left: 14, full: "8" },
  "dice-pool": { name: "Dice pool", dice: [4, 4, 6, 2], takes: "8 hp", left: 11, full: "8" },
  "skill-parry": { name: "Skill and parry", dice: [10, 99, 4, 5, 12], takes: "8 hp", left: 11, full: "8" },
  "active-defense": { name: "Active defense", dice: [3, 3, 3, 5, 5, 5, 7], takes: "6 hp", left: 13, full: "8" },
  "critical-table": { name: "Critical table", dice: [93, 60], takes: "5 hp", left: 14, full: "8" },
};

test("each preset plays from a click to a wound", async ({ table }) => {
  test.slow();
  await table.start({ world });
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  for (const [played, preset] of PRESET_IDS.entries()) {
    const { dice, takes, left } = BLOWS[preset];
    await test.step(preset, async () => {
      await set(gm, "ruleset", { preset });
      await expect
        .poll(() => player.page.evaluate(() => game.settings.get("splintered-shields", "ruleset").preset))
        .toBe(preset);
      await strike(player, "Aud", "Sword", ["Ogre"], ...dice);
      await expect(gm.cards).toHaveCount(played + 1);
      await applyCard(gm.lastCard);
      await expect(player.lastCard).toContainText(`Ogre takes ${takes}.`);
      expect(await gm.read("Ogre", "system.vitality.value")).toBe(left);
      await press(gm.lastCard, "Undo");
      await expect(player.lastCard).not.toContainText("Ogre takes");
    });
  }
});

test("a wounded actor goes through every preset and back unwritten, and an open sheet follows", async ({ table }) => {
  test.slow();
  await table.start({ world });
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await applyCard(await strikeInSkirmish(gm, "Ogre", "Aud", [2, 3]));
  await applyCard(await strikeInSkirmish(gm, "Aud", "Ogre", [2, 4]));
  const sheet = await player.openSheet("Aud");
  const vitality = sheet.locator('[name="vitality"]');
  await expect(vitality).toHaveValue("5");
  const [{ actors, scenes }, writes, face] = [
    table.dump(),
    table.writes.length,
    await sheet.locator(".readout").innerText(),
  ];

  const screen = await openRules(gm);
  const faces = new Set<string>();
  for (const preset of [...PRESET_IDS.slice(1), "one-roll"]) {
    const { name, full } = BLOWS[preset];
    await choose(screen, "Presets", name);
    const isWounded = (await vitality.inputValue()) === "5";
    await press(screen, "Save rules");
    const warning = gm.page.locator(".shields-dialog");
    if (isWounded) {
      await expect(warning).toContainText("Wounded: Aud and Ogre.");
      await press(warning, "Yes");
    }
    await expect(screen.getByRole("status")).toContainText("These are the rules in play.");
    await expect(vitality).toHaveValue(full === "8" ? "5" : full);
    await expect(sheet.getByRole("table", { name: "Damage by die" })).toHaveCount(Number(preset === "weapon-card"));
    faces.add(await sheet.locator(".readout").innerText());
  }
  expect(faces.size).toBeGreaterThan(6);
  await expect(sheet.locator(".readout")).toHaveText(face, { useInnerText: true });
  expect(table.writes.slice(writes)).toEqual([]);
  expect(table.dump()).toMatchObject({ actors, scenes });
  expect(await gm.read("Ogre", "system.vitality.value")).toBe(15);
});
