import { character, itemsOf } from "../tests/browser/support/characters.ts";
import { dialogOf, press } from "../tests/browser/support/controls.ts";
import { expect, test } from "../tests/browser/support/table.ts";
import { median, report } from "./report.ts";

const ROUNDS = 5;

/** Of every ten items one is a weapon, and one a sack that holds the next three. */
function belongings(count: number) {
  const idOf = (at: number) => String(at).padStart(16, "0");
  return Array.from({ length: count }, (_, at) => {
    const place = at % 10;
    const system = {
      weight: 0.1,
      ...(place === 0 && { capacity: 50 }),
      ...(place > 0 && place < 4 && { container: idOf(at - place) }),
    };
    return { _id: idOf(at), name: `Thing ${at}`, type: place === 9 ? "weapon" : "gear", system };
  });
}

test("a crowded sheet", async ({ table }) => {
  const actors = ["character", "stash"].flatMap((type) =>
    [30, 300].map((count) => ({ name: `${type} ${count}`, type, items: belongings(count) })),
  );
  await table.start({ world: { actors } });
  const gm = await table.join("gm");
  const draw = (name: string) =>
    gm.page.evaluate(async (actor) => {
      const { sheet } = game.actors.getName(actor);
      const began = performance.now();
      await sheet.render({ force: true });
      if (sheet.element.querySelector("nav.tabs")) sheet.changeTab("gear", "primary");
      sheet.element.querySelector(".goods").getBoundingClientRect();
      const took = performance.now() - began;
      await sheet.close();
      return took;
    }, name);
  for (const type of ["character", "stash"]) {
    const [few, many]: number[][] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      few.push(await draw(`${type} 30`));
      many.push(await draw(`${type} 300`));
    }
    report([
      { name: `Opening a ${type} with 30 items`, value: median(few), unit: "ms" },
      { name: `Opening a ${type} with 300 items`, value: median(many), unit: "ms" },
      { name: "300 items against 30", value: median(many) / median(few), unit: "times", atMost: 10 },
    ]);
  }
});

test("moving a pile", async ({ table }) => {
  const items = [{ name: "Arrows", type: "gear", system: { quantity: 500 } }, ...belongings(300)];
  await table.start({
    world: { actors: [character("Aud"), { name: "Chest", type: "stash", ownership: { default: 2 }, items }] },
  });
  await table.join("gm");
  const player = await table.join("player1");
  const sheet = await player.openSheet("Chest");
  const arrowsIn = (name: string) => itemsOf(table, name).find((item) => item.name === "Arrows")?.system.quantity ?? 0;
  for (const [name, amount, left] of [
    ["part of a pile", 200, 300],
    ["the rest onto it", 300, 0],
  ] as const) {
    const before = table.writes.length;
    await press(sheet, "Take Arrows");
    await dialogOf(player).getByLabel("How many").fill(String(amount));
    await press(dialogOf(player), "Move");
    await expect.poll(() => [arrowsIn("Chest"), arrowsIn("Aud")]).toEqual([left, 500 - left]);
    await player.page.waitForTimeout(300);
    report([{ name: `Moving ${name}`, value: table.writes.length - before, unit: "writes", atMost: 3 }]);
  }
});
