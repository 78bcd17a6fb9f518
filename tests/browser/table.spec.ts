import { expectAccessible, expectAccessibleIn } from "./support/accessibility.ts";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { ClassicLevel } from "classic-level";
import { expect, test, USER_IDS } from "./support/table.ts";

const world = {
  actors: [
    { name: "Hero", type: "dummy", ownership: { [USER_IDS.player1]: 3 }, prototypeToken: { actorLink: true } },
    { name: "Straw", type: "dummy", items: [{ name: "Twig", type: "stick" }] },
  ],
  items: [{ name: "Branch", type: "stick" }],
  scenes: [
    {
      name: "Yard",
      active: true,
      tokens: [{ actor: "Hero" }, { actor: "Straw", name: "Left" }, { actor: "Straw", name: "Right" }],
    },
  ],
};

const probe = { system: "tests/fixtures/probe", world };

test.describe("the practice table", () => {
  test.beforeEach(({ table }) => table.start({ ...probe, diceSoNice: true }));

  test("an edit reaches the other seat, and a roll keeps its class through a reload", async ({ table }) => {
    const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
    const sheet = await player.openSheet("Hero");
    await sheet.getByLabel("Health").fill("4");
    await sheet.getByLabel("Health").press("Tab");
    await expect(gm.token("Hero").getByRole("textbox")).toHaveValue("4");
    expect(await gm.read("Hero", "system.lost")).toBe(2);
    expect(table.writes.map(({ data }) => data)).toEqual([[{ _id: expect.any(String), system: { hp: { value: 4 } } }]]);

    await player.loadDice(2, 5);
    await sheet.getByRole("button", { name: "Swing" }).click();
    await expect(gm.lastCard.locator(".dice-total")).toHaveText("8");
    await gm.reload();
    expect(await gm.page.evaluate(() => game.messages.contents[0].rolls[0].constructor.name)).toBe("SwingRoll");
    expect(await player.clicks()).toBe(1);
  });

  test(
    "updates merge, drop unknown keys, replace arrays and skip what has not changed",
    { tag: "@both" },
    async ({ table }) => {
      const gm = await table.join("gm");
      const result = await gm.page.evaluate(async () => {
        const hero = game.actors.getName("Hero");
        await hero.update({ system: { marks: { a: 1, b: 2 }, tags: ["x", "y"], notes: "<b onclick='x()'>Hi</b>" } });
        await hero.update({ "system.marks": { c: 3 }, "system.tags": ["z"], "system.hp.value": -2 });
        await hero.update(game.release.generation === 13 ? { "system.marks.-=a": null } : { "system.marks.a": _del });
        return { same: await hero.update({ system: { tags: ["z"], luck: 9 } }), system: hero.toObject().system };
      });
      expect(result).toEqual({
        same: undefined,
        system: { hp: { value: 0, max: 6 }, mood: "calm", marks: { b: 2, c: 3 }, tags: ["z"], notes: "<b>Hi</b>" },
      });
      expect(table.writes).toHaveLength(3);
    },
  );

  test("an invalid or forbidden write is shown and changes nothing", async ({ table }) => {
    table.expectError(/glum is not a valid choice/);
    table.expectError(/lacks permission/);
    const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
    await gm.page.evaluate(() => ChatMessage.create({ content: "Mine" }).then(({ id }) => id));
    await expect(player.lastCard).toContainText("Mine");
    const outcomes = await player.page.evaluate(async () => {
      const tries = [
        game.actors.getName("Hero").update({ "system.mood": "glum" }),
        game.actors.getName("Straw").update({ name: "Hay" }),
        canvas.scene.tokens.getName("Left").actor.update({ name: "Hay" }),
        game.messages.contents[0].update({ content: "Yours" }),
        game.settings.set("probe", "weather", "foul"),
      ];
      return (await Promise.allSettled(tries)).map(({ status }) => status);
    });
    expect(outcomes).toEqual(["fulfilled", "rejected", "rejected", "rejected", "rejected"]);
    await expect(player.notifications).toHaveCount(5);
    expect(table.writes).toHaveLength(1);
  });

  test("an unlinked token keeps its own wounds, items and death", async ({ table }) => {
    const gm = await table.join("gm");
    const sheet = await gm.openSheet("Left");
    await gm.token("Left").getByRole("textbox").fill("-2");
    await gm.page.keyboard.press("Enter");
    await expect(sheet.getByLabel("Health")).toHaveValue("4");
    await (await gm.sidebar("items")).getByRole("listitem", { name: "Branch" }).dragTo(sheet);
    await expect(sheet.getByRole("listitem")).toHaveText(["Twig", "Branch"]);
    await gm.page.evaluate(async () => {
      const actor = await fromUuid(canvas.scene.tokens.getName("Left").actor.uuid);
      await actor.items.getName("Twig").delete();
      await actor.toggleStatusEffect("dead", { active: true });
      await game.actors.getName("Straw").update({ "system.hp.max": 9 });
    });
    await gm.reload();
    await expect(gm.token("Left")).toContainText("Dead");
    expect(await gm.read("Left", "system.hp")).toEqual({ value: 4, max: 9 });
    expect(await gm.read("Left", "items.contents")).toMatchObject([{ name: "Branch" }]);
    expect(await gm.read("Right", "system.hp")).toEqual({ value: 6, max: 9 });
    expect(await gm.read("Straw", "items.contents")).toMatchObject([{ name: "Twig" }]);
  });

  test(
    "a token being placed takes hit points of its own, in the way of its generation",
    { tag: "@both" },
    async ({ table }) => {
      const gm = await table.join("gm");
      await gm.page.evaluate(() =>
        Hooks.on("preCreateToken", (token) => {
          const delta = { "system.hp.value": 1 };
          if (game.release.generation === 13) token.delta.updateSource(delta);
          else token.updateSource({ delta });
        }),
      );
      await gm.page.getByRole("button", { name: "Place Straw" }).click();
      await expect(gm.token("Straw").getByRole("textbox")).toHaveValue("1");
      expect(await gm.read("Left", "system.hp.value")).toBe(6);
    },
  );

  test("a blind roll is shown only to the GM, in chat and in 3D", async ({ table }) => {
    const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
    await player.rollMode("blind");
    await player.loadDice(3);
    await player.page.getByRole("textbox", { name: "Chat" }).fill("/r 1d6 * 2 - 1");
    await player.page.keyboard.press("Enter");
    await expect(gm.lastCard.locator(".dice-total")).toHaveText("5");
    await expect(player.lastCard.locator(".dice-total")).toHaveText("?");
    expect(await gm.diceShown()).toEqual([{ formula: "1d6 * 2 - 1", faces: [3] }]);
    expect(await player.diceShown()).toEqual([]);
  });

  test("dice can be entered by hand", async ({ table }) => {
    const gm = await table.join("gm");
    await gm.manualDice();
    await (await gm.openSheet("Hero")).getByRole("button", { name: "Swing" }).click();
    for (const box of [0, 1]) await gm.page.getByLabel("d6").nth(box).fill("6");
    await gm.page.keyboard.press("Enter");
    await expect(gm.lastCard.locator(".dice-total")).toHaveText("13");
  });

  test("a held socket message later reaches both of a GM's tabs, with its sender, and is not echoed", async ({
    table,
  }) => {
    const seats = await Promise.all([table.join("player1"), table.join("gm"), table.join("gm")]);
    for (const { page } of seats) {
      await page.evaluate(() => {
        window.heard = [];
        game.socket.on("system.probe", (...args) => window.heard.push(args));
      });
    }
    const heard = () => Promise.all(seats.map(({ page }) => page.evaluate(() => window.heard)));
    const hold = table.hold("player1");
    await seats[0].page.evaluate(() => game.socket.emit("system.probe", "hello"));
    await expect.poll(hold.waiting).toBe(1);
    expect(await heard()).toEqual([[], [], []]);
    hold.release();
    const hello = [["hello", USER_IDS.player1]];
    await expect.poll(heard).toEqual([[], hello, hello]);
  });

  test("the tracker runs a round in order of initiative", async ({ table }) => {
    const gm = await table.join("gm");
    await gm.select("Hero", "Left");
    await gm.page.getByRole("button", { name: "Hero in combat" }).click();
    const tracker = await gm.sidebar("combat");
    await gm.loadDice(2, 5);
    await tracker.getByRole("button", { name: "Roll all" }).click();
    await expect(tracker.locator(".token-name")).toHaveText(["Left", "Hero"]);
    await tracker.getByRole("button", { name: "Begin combat" }).click();
    await tracker.getByRole("button", { name: "Next turn" }).click();
    await expect(tracker.locator(".active")).toContainText("Hero");
    await tracker.getByRole("button", { name: "Next turn" }).click();
    await expect(tracker.getByRole("heading")).toHaveText("Round 2");
  });

  test(
    "what Foundry would refuse or let slip is an error, even when it is caught",
    { tag: "@both" },
    async ({ table }) => {
      const older = table.generation === 13;
      const faults = [
        /foundry.utils.duplicate does not exist/,
        /no translation for PROBE.Missing/,
        /NumberField has no option "minimum"/,
        /must render a single HTML element/,
        /Missing helper: "add"/,
        /StrayRoll is not in CONFIG.Dice.rolls/,
        /hook renderChatMessage is retired/,
        older ? /core.messageMode" is not a registered/ : /core.rollMode" is not a registered/,
        older ? /foundry.data.operators does not exist/ : /"-=a" is deprecated/,
      ];
      for (const fault of faults) table.expectError(fault);
      const gm = await table.join("gm");
      const globals = await gm.page.evaluate(async (is13) => {
        const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
        const draw = (name) =>
          new (class extends HandlebarsApplicationMixin(ApplicationV2) {
            static PARTS = { body: { template: `systems/probe/${name}.hbs` } };
          })().render({ force: true });
        const tries = [
          () => foundry.utils.duplicate({}),
          () => game.i18n.localize("PROBE.Missing"),
          () => new foundry.data.fields.NumberField({ minimum: 1 }),
          () => draw("two-roots"),
          () => draw("no-helper"),
          () => new (class StrayRoll extends Roll {})("1d6").toMessage(),
          () => Hooks.on("renderChatMessage", () => {}),
          () => game.settings.get("core", is13 ? "messageMode" : "rollMode"),
          () => (is13 ? foundry.data.operators : game.actors.getName("Hero").update({ "system.marks.-=a": null })),
        ];
        await Promise.allSettled(tries.map(async (attempt) => attempt()));
        return [typeof renderTemplate, typeof ChatMessage.applyRollMode, typeof ChatMessage.applyMode];
      }, older);
      expect(globals).toEqual(older ? ["undefined", "function", "undefined"] : ["undefined", "undefined", "function"]);
    },
  );

  test("the page says that it is a stand-in, and passes axe in both themes", async ({ table }) => {
    const gm = await table.join("gm");
    await expect(gm.page.getByText("This is not Foundry VTT")).toBeVisible();
    await (await gm.openSheet("Hero")).getByRole("button", { name: "Swing" }).click();
    await expect(gm.cards).toHaveCount(1);
    await expectAccessible(gm, "html");
    await gm.page.goto(table.url);
    await expect(gm.page.getByRole("link")).toHaveCount(5);
    await expectAccessibleIn("light", gm, "html", "the list of seats");
  });
});

test("a saved world is read as it is, and a document in it that fails validation is reported", async ({ table }) => {
  table.expectError(/Actor Sulker could not be loaded.*glum/);
  const actors = [...world.actors, { name: "Sulker", type: "dummy", system: { mood: "glum" } }];
  await table.start({ ...probe, world: { ...world, actors }, settings: { "probe.weather": "foul" } });
  const gm = await table.join("gm");
  await expect((await gm.sidebar("actors")).getByRole("listitem")).toHaveText(["Hero", "Straw"]);
  expect(await gm.page.evaluate(() => game.settings.get("probe", "weather"))).toBe("foul");
  expect(table.dump().actors).toHaveLength(3);
});

test("a compendium seeds the world and can be browsed and imported, while its files stay as built", async ({
  table,
}, info) => {
  const system = info.outputPath("system");
  cpSync(probe.system, system, { recursive: true });
  const packs = [{ name: "foes", label: "Foes", type: "Actor", path: "foes" }];
  writeFileSync(
    `${system}/system.json`,
    JSON.stringify({ ...JSON.parse(readFileSync(`${system}/system.json`, "utf8")), packs }),
  );
  const [actor, item] = ["scarecrow0000001", "rake000000000001"];
  const pack = new ClassicLevel(`${system}/foes`, { valueEncoding: "json" });
  await pack.put(`!actors!${actor}`, { _id: actor, name: "Scarecrow", type: "dummy", items: [item] });
  await pack.put(`!actors.items!${actor}.${item}`, { _id: item, name: "Rake", type: "stick" });
  await pack.close();
  const built = readdirSync(`${system}/foes`);

  await table.start({ system, world: { actors: [{ fromPack: "foes", entry: "Scarecrow", name: "Old Tom" }] } });
  const gm = await table.join("gm");
  await (await gm.sidebar("compendium")).getByRole("button", { name: "Foes" }).click();
  await gm.page.getByRole("button", { name: "Import Scarecrow" }).click();
  await gm.page.getByRole("dialog").getByRole("button", { name: "Scarecrow", exact: true }).click();
  await expect(gm.page.getByLabel("Health")).toBeDisabled();
  await expect((await gm.sidebar("actors")).getByRole("listitem")).toHaveText(["Old Tom", "Scarecrow"]);
  for (const name of ["Old Tom", "Scarecrow"])
    expect(await gm.read(name, "items.contents")).toMatchObject([{ name: "Rake" }]);
  expect(readdirSync(`${system}/foes`)).toEqual(built);
});

test(
  "a module can add a setting, a hotbar macro and an entry to a card's menu",
  { tag: "@both" },
  async ({ table }) => {
    const helper = `
    Hooks.once("init", () => game.settings.register("helper", "loud", {
      name: "Loud", scope: "world", config: true, type: Boolean, default: false,
      onChange: (loud) => ui.notifications.info("Loud is " + loud),
    }));
    Hooks.on("hotbarDrop", (bar, data, slot) => {
      Macro.create({ name: "Shout", type: "script", command: 'await ChatMessage.create({ content: "Hey" });' })
        .then((macro) => game.user.assignHotbarMacro(macro, slot));
      return false;
    });
    Hooks.on("getChatMessageContextOptions", (log, entries) => {
      const hush = (card) => game.messages.get(card.dataset.messageId).update({ content: "Shh" });
      entries.push(game.release.generation === 13 ? { name: "Hush", callback: hush } : { label: "Hush", onClick: (_, card) => hush(card) });
    });`;
    await table.start({ ...probe, modules: { helper } });
    const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
    await (await gm.sidebar("settings")).getByLabel("Loud").check();
    await expect(player.notifications).toHaveText("Loud is true");

    await player.page.locator("#actors li").dragTo(player.page.getByRole("button", { name: "Empty slot 2" }));
    await player.page.getByRole("button", { name: "Shout" }).click();
    for (const name of ["Pop out", "Hush"]) {
      await gm.lastCard.click({ button: "right" });
      await gm.page.getByRole("menuitem", { name }).click();
    }
    await expect(player.lastCard).toContainText("Shh");
    await expect(gm.page.getByRole("dialog")).toContainText("Shh");
  },
);
