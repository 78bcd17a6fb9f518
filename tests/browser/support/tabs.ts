import { isDeepStrictEqual } from "node:util";
import type { BrowserContext, Page, ViewportSize } from "@playwright/test";

/** Calls whose effect outlives a page load. A tab on which a test has made one is never used again. */
const LASTING =
  /^(route|addInitScript|addLocatorHandler|expose|emulate|set(?!Content|Checked|InputFiles|ViewportSize)|grant|clear|add(Cookies|Listener)|new|on$|once$)/;

function methodsOf(object: object | null): string[] {
  return object ? [...Object.getOwnPropertyNames(object), ...methodsOf(Object.getPrototypeOf(object))] : [];
}

/** A browser tab with its own storage, which tells whoever holds it of the page's errors. */
export class Tab {
  readonly page: Page;
  onError?: (text: string) => void;
  #altered = false;

  constructor(page: Page) {
    this.page = page;
    page.on("pageerror", (error) => this.onError?.(error.stack ?? error.message));
    page.on("console", (message) => {
      if (message.type() === "error") this.onError?.(`${message.text()} (${message.location().url})`);
    });
    for (const object of [page, page.context()])
      for (const name of new Set(methodsOf(object))) if (LASTING.test(name)) this.#watch(object, name);
    for (const name of ["install", "pauseAt", "setFixedTime", "setSystemTime"]) this.#watch(page.clock, name);
  }

  #watch(object: object, name: string): void {
    const method = object[name];
    object[name] = (...args: unknown[]) => {
      this.#altered = true;
      return method.apply(object, args);
    };
  }

  /** Leaves the table for a blank page, which empties the storage. False if the tab cannot be made as new. */
  async wipe(tableUrl: string): Promise<boolean> {
    if (this.#altered || this.page.isClosed() || this.page.context().pages().length > 1) return false;
    await this.page.goto(`${tableUrl}blank`);
    await this.page.mouse.move(0, 0);
    return true;
  }
}

/** Loading the table in a tab that has held one costs less, since the browser has compiled its scripts. */
export class Tabs {
  readonly #newContext: () => Promise<BrowserContext>;
  readonly #spares?: Tab[];
  readonly #viewport?: ViewportSize | null;

  /** Without a list for its spares, every tab is new. */
  constructor(newContext: () => Promise<BrowserContext>, spares?: Tab[], viewport?: ViewportSize | null) {
    this.#viewport = viewport;
    this.#newContext = newContext;
    this.#spares = spares;
  }

  async take(): Promise<Tab> {
    const tab = this.#spares?.pop() ?? new Tab(await (await this.#newContext()).newPage());
    if (this.#viewport && !isDeepStrictEqual(tab.page.viewportSize(), this.#viewport))
      await tab.page.setViewportSize(this.#viewport);
    return tab;
  }

  async giveBack(tab: Tab, tableUrl: string): Promise<void> {
    tab.onError = undefined;
    if (this.#spares && (await tab.wipe(tableUrl))) this.#spares.push(tab);
    else await tab.page.context().close();
  }
}
