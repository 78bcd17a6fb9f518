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

/** Clicks a weapon card with these targets and dice, and gives the id of the chat card. */
export async function strike(seat: Seat, attacker: string, weapon: string, targets: string[], ...dice: number[]) {
  await seat.closeWindows();
  const sheet = await seat.openSheet(attacker);
  await seat.target(...targets);
  await seat.loadDice(...dice);
  const posted = seat.page.evaluate(
    (hook) => new Promise<string>((done) => Hooks.once(hook, ({ id }) => done(id))),
    `${ID}.attack`,
  );
  await button(sheet, `Attack with ${weapon}`).click();
  const id = await posted;
  expect(await seat.unrolledDice(), "dice that the attack never threw").toEqual([]);
  return id;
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
