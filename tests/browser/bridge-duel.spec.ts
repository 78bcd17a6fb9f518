import { readFileSync } from "node:fs";
import { press } from "./support/controls.ts";
import { applyCard, enlist, strikeInSkirmish, weapon } from "./support/skirmish.ts";
import { expect, test } from "./support/table.ts";

const duel = JSON.parse(readFileSync(new URL("../expected/bridge-duel.json", import.meta.url), "utf8"));
const DUELISTS = ["spearFighter", "bridgeKeeper"];

function duelist(name: string, disposition: number) {
  const { level, str, con, dex, rolledHp, armor, shield, weapon: arm } = duel[name];
  const [damage, damageType] = arm.split(" ");
  const worn = (item: string) => ({ fromPack: "armor", name: item, system: { equipped: true } });
  return {
    name,
    type: "character",
    prototypeToken: { actorLink: true, disposition },
    system: { level, hp: rolledHp, abilities: { str, con, dex } },
    items: [
      { fromPack: "classes", name: "Fighter" },
      weapon("Blade", { damage, damageType }),
      worn(armor[0].toUpperCase() + armor.slice(1)),
      ...(shield ? [worn("Shield")] : []),
    ],
  };
}

test("the duel on the bridge replays through sheets, tracker and cards", async ({ table }) => {
  await table.start({
    settings: { "splintered-shields.ruleset": { preset: "armor-die" } },
    world: {
      actors: [duelist("spearFighter", 1), duelist("bridgeKeeper", -1)],
      scenes: [{ name: "Bridge", active: true, tokens: DUELISTS.map((actor) => ({ actor })) }],
    },
  });
  const gm = await table.join("gm");
  const tracker = await enlist(gm, ...DUELISTS);
  const marked = tracker.locator(".active .name");

  for (const [index, round] of duel.rounds.entries()) {
    await gm.loadDice(...DUELISTS.map((name) => round[name].initiative));
    await press(tracker, index === 0 ? "Begin combat" : "Next turn");
    await expect(gm.lastCard).toContainText(`Initiative, round ${index + 1}`);
    const isTie = round.order === "simultaneous";
    await expect(gm.lastCard).toContainText(isTie ? "Simultaneous" : `${round.order} first`);
    await expect(tracker.locator(".shields-tied")).toHaveCount(isTie ? 2 : 0);

    const order = round.order === "bridgeKeeper" ? DUELISTS.toReversed() : DUELISTS;
    for (const [turn, name] of order.entries()) {
      const { attack, damage, victimArmor } = round[name];
      if (!attack) continue;
      if (turn > 0) await press(tracker, "Next turn");
      await expect(marked).toHaveText(name);
      const card = await strikeInSkirmish(gm, name, order[1 - turn], damage ? [attack, damage, victimArmor] : [attack]);
      await (damage ? applyCard(card) : expect(card).toContainText("Miss"));
    }
    for (const name of DUELISTS) expect(await gm.read(name, "system.vitality.value")).toBe(round.hpAfter[name]);
  }
  await expect(tracker.locator(".defeated .name")).toHaveText("bridgeKeeper");
});
