import { FORTUNE } from "./support/characters.ts";
import { dialogOf, press, tab } from "./support/controls.ts";
import { openPanel } from "./support/gm.ts";
import { expect, test } from "./support/table.ts";

/** As a translation module does, in memory: every entry's name is written backward. */
async function translate() {
  const backward = (name: string) => Array.from(name).reverse().join("");
  for (const pack of game.packs.contents) {
    for (const entry of await pack.getDocuments()) entry.updateSource({ name: backward(entry.name) });
    for (const entry of pack.index) entry.name = backward(entry.name);
  }
}

test("the sample fight, the journal, the wandering table, kits, kindreds and spells survive translation", async ({
  table,
}) => {
  await table.start({ world: {} });
  const gm = await table.join("gm");
  await gm.page.evaluate(translate);
  const welcome = gm.page.locator("#shields-welcome");
  await press(welcome, "How to play");
  await expect(gm.page.getByText("Before the first game")).toBeVisible();
  await welcome.getByRole("button", { name: "Set up a sample fight" }).press("Enter");
  await expect(gm.token("nilboG 3")).toBeVisible();
  await gm.closeWindows();
  const tables = (await openPanel(gm)).getByLabel("Wandering monsters come from");
  await expect(tables.locator(":checked")).toHaveText("1 level ,sretsnom gnirednaW");
  await gm.closeWindows();

  await gm.loadDice(...FORTUNE);
  await press(await gm.sidebar("actors"), "Roll a character");
  const roller = gm.page.locator("#shields-roller");
  await roller.getByRole("radio", { name: "flE" }).check();
  await roller.getByRole("radio", { name: /resu-cigaM.*to level 8/ }).check();
  await expect(roller.locator(".kit")).toContainText("reggaD");
  await roller.getByLabel("Name").fill("Aud");
  await press(roller, "Create character");
  const sheet = gm.page.locator(".shields-character");
  await tab(sheet, "Spells");
  await press(sheet, "Learn spells");
  await expect(dialogOf(gm)).toContainText("llaberiF");
  await expect(dialogOf(gm)).not.toContainText("sdnuow thgil eruC");
});
