import { PRESET_IDS } from "../../src/house-rules/presets.ts";
import { LURKER, ODDA } from "../unit/importing/exports.ts";
import { press } from "./support/controls.ts";
import { paste } from "./support/gm.ts";
import { expect, test, type Table } from "./support/table.ts";

const actorsNamed = (table: Table, name: string) =>
  table.dump().actors.filter((actor) => actor.name === name) as { system: object; items: object[] }[];

const essence = ({ system, items }) => ({ system, items: items.map((item) => [item.name, item.system]) });

test("a pasted monster keeps its effects as text, survives a PDF, and fights under every preset", async ({ table }) => {
  const gm = await table.join("gm");
  const window = await paste(gm, "Fen Asp: AC 7; HD 1-1; hp 3; Atk nip (1 + poison), gaze (sleep) or spit (1d4); ML 8");
  await expect(window.getByLabel("Inflicts").first()).toHaveValue("poison");
  await expect(window.getByLabel("Remark").nth(1)).toHaveValue("sleep");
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

test("the GM picks a size and corrects attacks, saves and defenses before they become the monster's", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const window = await paste(
    gm,
    `Barrow Thing: AC 4; HD 4 to 6; Atk 2 × claw (1d4 + paralysis), 1 × kick (1d6) or breath (3d6); SV D8 W9 P10 B13 S12
It is undead, and can only be harmed by silver weapons or magic. It regenerates 2 hp per round, except from fire.`,
  );
  await expect(window).toContainText('Hit dice "4 to 6" vary');
  await window.getByRole("combobox", { name: "Size" }).selectOption({ label: "6 HD" });
  await expect(window.getByLabel("Hit dice")).toHaveValue("6");
  await expect(window).not.toContainText("vary");
  await window.getByRole("button", { name: "Remove this attack" }).nth(1).click();
  await press(window, "Add an attack");
  await window.getByLabel("Attack", { exact: true }).nth(1).pressSequentially("Kiss");
  await window.getByLabel("Damage").nth(1).fill("lots");
  await expect(window.getByRole("button", { name: "Create 0 monsters" })).toBeDisabled();
  await window.getByLabel("Damage").nth(1).fill("2-8");
  await window.getByLabel("Inflicts").nth(1).selectOption("drain");
  await window.getByLabel("Tags").fill("Undead, Spirit");
  await press(window, "Create 1 monster");
  await expect(window).toBeHidden();
  expect(actorsNamed(table, "Barrow Thing")).toMatchObject([
    {
      system: {
        hitDice: "6",
        saves: { death: 8, wands: 9, stone: 10, breath: 13, spells: 12 },
        tags: ["undead", "spirit"],
        defenses: { harmedOnlyBy: ["silver", "magic"] },
        regeneration: { amount: 2, except: ["fire"] },
      },
      items: [
        { name: "Claw", system: { attacks: 2, powers: { power1: { save: "stone", condition: "paralyzed" } } } },
        { name: "Kiss", system: { damage: "2d4", powers: { power1: { drain: 1 } } } },
        { name: "Breath", type: "power", system: { powers: { power1: { save: "breath", formula: "3d6" } } } },
      ],
    },
  ]);
});

test("exported actors are chosen or dropped, previewed, and created with clean notes", async ({ table }) => {
  const gm = await table.join("gm");
  const window = await paste(gm, "");
  const file = (name: string, text: string) => ({ name, mimeType: "application/json", buffer: Buffer.from(text) });
  await window
    .locator("input[type=file]")
    .setInputFiles([file("odda.json", JSON.stringify(ODDA)), file("cut.json", '{"name": "Cu')]);
  await expect(window.getByRole("alert")).toContainText("cut.json was not read. The JSON is broken");
  await expect(window.getByRole("group", { name: "Odda" })).toContainText("Common, Dwarvish");
  const dataTransfer = await gm.page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "lurker.json"));
    return transfer;
  }, JSON.stringify(LURKER));
  await window.locator(".paste-preview").dispatchEvent("drop", { dataTransfer });
  await expect(window.getByRole("group", { name: "Cairn Lurker" }).getByLabel("Tags")).toHaveValue("undead");
  expect(table.writes).toEqual([]);
  await press(window, "Create 2 actors");
  await expect(window).toBeHidden();

  expect(actorsNamed(table, "Odda")).toMatchObject([
    {
      system: { level: 3, xp: 5200, coins: { gp: 40, sp: 0 }, saves: { death: 8, stone: null } },
      items: [
        { type: "class", name: "Fighter" },
        { name: "Sword", system: { damage: "1d8", damageType: "slashing", equipped: true } },
        { name: "Chainmail +1", system: { armorType: "chain", bonus: 1 } },
        { type: "shield" },
        { name: "Satchel", system: { capacity: 50 } },
        { name: "Torch", system: { quantity: 6, burnTurns: 6 } },
        { name: "Light", system: { memorized: 2, cast: 1 } },
        { name: "Shortbow", system: { ammunition: "arrows" } },
        { name: "Arrows (quiver of 20)", system: { ammunition: "arrows", quantity: 17 } },
        { name: "Crossbow", system: { ammunition: "", hands: 2 } },
        { name: "Potion of Healing", system: { identified: true, powers: { power1: { effect: "healing" } } } },
      ],
    },
  ]);
  expect(actorsNamed(table, "Odda")[0].system.notes).toContain('<section class="secret">Owes');
  const [satchel, torch] = actorsNamed(table, "Odda")[0].items.slice(4);
  expect(torch.system.container).toBe(satchel._id);
  const vitality = await gm.page.evaluate(() => game.actors.find(({ name }) => name === "Odda").system.vitality);
  expect(vitality.value / vitality.max).toBeCloseTo(0.5, 0);
  expect(vitality.value).toBeLessThan(vitality.max);
  const [lurker] = actorsNamed(table, "Cairn Lurker");
  expect(lurker).toMatchObject({
    img: "systems/splintered-shields/icons/fangs.svg",
    system: { ac: 4, hitDice: "3+1", morale: 11 },
  });
  expect(lurker.system.notes).toContain("<p>It waits <b>under</b> stones &amp; moss.</p>");
  expect(lurker.system.notes).not.toMatch(/script|onclick|style/);
});
