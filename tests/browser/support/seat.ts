import { expect, type Locator, type Page } from "@playwright/test";
import type { Mode } from "../../../table/host/modes.ts";
import type { Controls } from "../../../table/page/controls.ts";

declare const practiceTable: Controls;

/** One user's tab. Only clicks made through `page` or a locator count as clicks; the other helpers make none. */
export class Seat {
  readonly page: Page;
  readonly #unpainted: boolean;

  constructor(page: Page, unpainted = false) {
    this.page = page;
    this.#unpainted = unpainted;
  }

  async ready(): Promise<void> {
    // An assertion would wait up to a second between looks, and `waitForFunction` loads a large script into the page.
    const look = () =>
      this.page.evaluate(async (unpainted) => {
        if (unpainted) document.documentElement.style.opacity = "0";
        while (!document.body?.dataset.state && performance.now() < 30_000)
          await new Promise((on) => setTimeout(on, 20));
        return document.body?.dataset.state;
      }, this.#unpainted);
    // A page that reloads itself cuts the first look short.
    const state = await look().catch(look);
    expect(state, "the table failed to start").toBe("ready");
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.ready();
  }

  /** Closes the tab, so that the user goes offline. */
  leave = () => this.page.close();

  /** The next dice rolled in this tab show these faces, in order. */
  loadDice = (...faces: number[]) => this.page.evaluate((next) => practiceTable.loadDice(next), faces);
  unrolledDice = () => this.page.evaluate(() => practiceTable.unrolledDice());

  /** Targets exactly these tokens of the viewed scene. No names clears the targets. */
  target = (...names: string[]) => this.page.evaluate((tokens) => practiceTable.target(tokens), names);
  select = (...names: string[]) => this.page.evaluate((tokens) => practiceTable.select(tokens), names);
  viewScene = (name: string | null) => this.page.evaluate((scene) => practiceTable.viewScene(scene), name);

  /** Opens the sheet of the token, or else the actor or item, of that name; or of an item that it carries. */
  async openSheet(name: string, item?: string): Promise<Locator> {
    const id = await this.page.evaluate((names) => practiceTable.openSheet(names.name, names.item), { name, item });
    return this.page.locator(`[id="${id}"]`);
  }

  closeWindows = () => this.page.evaluate(() => practiceTable.closeWindows());

  /** A value from the actor of the token, or else the actor, of that name: `read("Goblin", "system.hp.value")`. */
  read = (name: string, path: string) =>
    this.page.evaluate((at) => practiceTable.read(at.name, at.path), { name, path });

  token = (name: string) => this.page.locator("#tokens").getByRole("listitem", { name, exact: true });

  /** Shows a sidebar tab and returns its panel. */
  async sidebar(
    tab: "actors" | "items" | "combat" | "journal" | "tables" | "compendium" | "settings",
  ): Promise<Locator> {
    await this.page.locator(`#sidebar [data-tab="${tab}"]`).dispatchEvent("click");
    return this.page.locator(`#${tab}`);
  }

  get cards(): Locator {
    return this.page.locator("#chat .chat-message");
  }

  get lastCard(): Locator {
    return this.cards.last();
  }

  get notifications(): Locator {
    return this.page.locator("#notifications .notification");
  }

  theme = (theme: "light" | "dark") => this.page.evaluate((name) => practiceTable.theme(name), theme);
  rollMode = (mode: Mode) => this.page.evaluate((name) => practiceTable.rollMode(name), mode);
  manualDice = (on = true) => this.page.evaluate((value) => practiceTable.manualDice(value), on);

  /** The dice that the imitation of Dice So Nice has shown in this tab since it loaded. */
  diceShown = () => this.page.evaluate(() => practiceTable.diceShown());

  /** Real presses of a mouse button in this tab, reloads included. */
  clicks = () => this.page.evaluate(() => practiceTable.clicks());
}
