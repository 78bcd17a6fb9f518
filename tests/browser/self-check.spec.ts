import { readdirSync } from "node:fs";
import words from "../../lang/en/Probe.json" with { type: "json" };
import { CONTRARY_HOSTS, patchTools } from "./support/contrary-hosts.ts";
import { button } from "./support/controls.ts";
import { expectNotice, seats, settings } from "./support/fight.ts";
import { expect, test } from "./support/table.ts";

const selfCheck = (seat) => seat.page.evaluate(() => game.system.api.selfCheck());

/** The world once its clock has moved before, since the first move stores the time and when the expedition began. */
async function worldInPlay(table, gm) {
  await gm.page.evaluate(() => game.time.advance(1));
  await expect.poll(() => table.dump().settings).toHaveProperty(["splintered-shields.expedition"]);
  return table.dump();
}

test(
  "the self-check loads on demand, passes, gives a report to copy and leaves nothing behind",
  { tag: "@both" },
  async ({ table }) => {
    await table.start(settings({ ruleset: { preset: "near-miss" }, autoApply: true, waitForAssignment: true }));
    const [gm, player] = await seats(table, "gm", "player1");
    await gm.manualDice();
    const before = await worldInPlay(table, gm);
    const scripts = () =>
      gm.page.evaluate(
        () => performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".js")).length,
      );
    const atStart = await scripts();
    await button(await gm.sidebar("settings"), "Run the self-check").click();
    await expect(gm.page.locator(".shields-dialog")).toContainText("Everything passed", { timeout: 30_000 });
    expect(await scripts()).toBeGreaterThan(atStart);
    await button(gm.page.locator(".shields-dialog"), "Copy the report").click();
    const report = await gm.page.evaluate(() => navigator.clipboard.readText());
    expect(report.match(/^ok [^:\n]*$/gm)).toHaveLength(21);
    expect(report.match(/(?<=^(ok|skipped|to try) )\w+(?=:)/gm)).toEqual(Object.keys(words.Assumption));
    expect(table.dump()).toEqual(before);

    expect(await selfCheck(player)).toBeNull();
    await expectNotice(player, "Only the GM");
  },
);

test("the self-check names the step that a host gets wrong, and still cleans up", async ({ table }) => {
  const [gm] = await seats(table, "gm");
  const before = await worldInPlay(table, gm);
  await gm.page.evaluate(() => Hooks.on("splintered-shields.preApplyDamage", ({ amount }) => amount !== 5));
  const { passed, text } = await selfCheck(gm);
  expect(passed).toBe(false);
  expect(text).toMatch(/FAILED Apply damage: .*Expected 5, but found 0/);
  expect(table.dump()).toEqual(before);

  // The server is slowed, so that the reload cuts the check short.
  table.delay(200);
  await gm.page.evaluate(() => void game.system.api.selfCheck());
  await expect.poll(() => table.dump().actors.length, { intervals: [10] }).toBeGreaterThan(before.actors.length);
  await gm.reload();
  table.delay(0);
  await expect.poll(() => table.dump().actors).toEqual(before.actors);
});

test("each probe fails on a table that behaves the other way", async ({ table }) => {
  const [gm] = await seats(table, "gm");
  const chunk = readdirSync("dist/chunks").find((file) => /^run-probes-.*\.js$/.test(file));
  for (const [name, patch] of Object.entries(CONTRARY_HOSTS)) {
    const line = await gm.page.evaluate(`(async () => {
      const { runProbes } = await import("/systems/splintered-shields/chunks/${chunk}");
      const tools = (${patchTools.toString()})();
      (${patch.toString()})(tools);
      return (await runProbes(["${name}"]).finally(tools.undo))[0].line;
    })()`);
    // A patch that merely broke the table would show as an error.
    expect.soft(line).toMatch(new RegExp(`^DIFFERS ${name}: .* Expected .*, saw (?!\\w*Error)`));
  }
});
