import { expect, type Seat, type Table } from "./table.ts";
import { button } from "./controls.ts";

/** Shorthand for fighting in the practice table's own world. */

export const ID = "splintered-shields";

export const settings = (values) => ({
  settings: Object.fromEntries(Object.entries(values).map(([key, value]) => [`${ID}.${key}`, value])),
});

export const set = (gm: Seat, key: string, value) =>
  gm.page.evaluate((args) => game.settings.set(...args), [ID, key, value]);

export async function seats(table: Table, ...users): Promise<Seat[]> {
  return Promise.all(users.map((user) => table.join(user)));
}

/** Clicks a weapon card with these targets and dice, and gives the id of the chat card. Only that sheet stays open. */
export async function strike(seat: Seat, attacker: string, weapon: string, targets: string[], ...dice: number[]) {
  const sheetId = await seat.page.evaluate(
    async (blow) => {
      const { sheet } = game.scenes.viewed?.tokens.getName(blow.attacker)?.actor ?? game.actors.getName(blow.attacker);
      for (const app of foundry.applications.instances.values()) if (app !== sheet) await app.close();
      if (!sheet.rendered) await sheet.render({ force: true });
      practiceTable.target(blow.targets);
      practiceTable.loadDice(blow.dice);
      window.posted = new Promise((done) => Hooks.once(blow.hook, ({ id }) => done(id)));
      return sheet.id;
    },
    { attacker, targets, dice, hook: `${ID}.attack` },
  );
  await button(seat.page.locator(`[id="${sheetId}"]`), `Attack with ${weapon}`).click();
  const [id, unrolled] = await seat.page.evaluate(async () => [await window.posted, practiceTable.unrolledDice()]);
  expect(unrolled, "dice that the attack never threw").toEqual([]);
  return id as string;
}

export const card = (seat: Seat, id: string) => seat.page.locator(`#chat [data-message-id="${id}"]`);

export const pressOnCard = (seat: Seat, id: string, name: string | RegExp) => button(card(seat, id), name).click();

export const expectLeft = (seat: Seat, name: string, value: number) =>
  expect.poll(() => seat.read(name, "system.vitality.value"), `${name}'s vitality`).toBe(value);

export const expectNotice = (seat: Seat, text: string) => expect(seat.notifications.last()).toContainText(text);

/** Runs a function in the page on the actor of a token or, with `sidebar`, the world's actor of that name. */
export function withActor(seat: Seat, name: string, run: (actor, data?) => unknown, data?, sidebar = false) {
  const actor = `${sidebar ? "" : `game.scenes.viewed?.tokens.getName(${JSON.stringify(name)})?.actor ?? `}game.actors.getName(${JSON.stringify(name)})`;
  return seat.page.evaluate(`(async () => {
    const result = await (${run.toString()})(${actor}, ${JSON.stringify(data)});
    return JSON.parse(JSON.stringify(result ?? null));
  })()`);
}

export async function chat(seat: Seat, text: string, ...dice: number[]) {
  const before = await seat.page.evaluate(() => game.messages.size);
  await seat.loadDice(...dice);
  await seat.page.getByRole("textbox", { name: "Chat" }).fill(text);
  await seat.page.keyboard.press("Enter");
  await expect.poll(() => seat.page.evaluate(() => game.messages.size)).toBe(before + 1);
  return seat.page.evaluate(() => game.messages.contents.at(-1).id);
}

export async function fromMenu(seat: Seat, id: string, name: string) {
  await card(seat, id)
    .locator(".message-content")
    .click({ button: "right", position: { x: 4, y: 4 } });
  await seat.page.getByRole("menuitem", { name }).click();
}
