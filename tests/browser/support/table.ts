import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect, type BrowserContext, type Page } from "@playwright/test";
import { seed } from "../../../table/seed.ts";
import { startTable, type RunningTable } from "../../../table/server/server.ts";
import type { Data } from "../../../table/shared/objects.ts";
import { USER_IDS, type Generation, type Seed, type UserKey, type World } from "../../../table/shared/world.ts";
import { Seat } from "./seat.ts";

export { expect, USER_IDS, type Seat };

const inRepository = (path: string) => resolve(fileURLToPath(new URL("../../..", import.meta.url)), path);

export interface Setup {
  /** The practice seed unless given. */
  world?: Seed;
  /** World settings by `namespace.key`, laid over the world's own. */
  settings?: Data;
  /** The source of ES modules, by id. */
  modules?: Record<string, string>;
  diceSoNice?: boolean;
  /** The system's folder, from the repository's root. */
  system?: string;
}

/** A fresh server for one test, and the seats taken at it. */
export class Table {
  readonly generation: Generation;
  readonly #newContext: () => Promise<BrowserContext>;
  readonly #contexts: BrowserContext[] = [];
  readonly #errors: string[] = [];
  readonly #expected: RegExp[] = [];
  #starting?: Promise<RunningTable>;
  #running?: RunningTable;

  constructor(generation: Generation, newContext: () => Promise<BrowserContext>) {
    this.generation = generation;
    this.#newContext = newContext;
  }

  /** Needed only to change the setup: the first `join` starts the table otherwise. */
  async start({ world = seed, settings, modules, diceSoNice, system = "dist" }: Setup = {}): Promise<void> {
    if (this.#starting) throw new Error("The table has already started.");
    this.#starting = startTable({
      system: inRepository(system),
      page: inRepository("lib/table"),
      port: 0,
      generation: this.generation,
      world: { ...world, settings: { ...world.settings, ...settings } },
      modules: { ...modules, ...(diceSoNice && { "dice-so-nice": "" }) },
    });
    this.#running = await this.#starting;
  }

  get #server(): RunningTable {
    if (!this.#running) throw new Error("The table has not started.");
    return this.#running;
  }

  get url(): string {
    return this.#server.url;
  }

  /** Joining twice as one user gives that user two tabs. */
  async join(user: UserKey, prepare?: (page: Page) => Promise<void>): Promise<Seat> {
    await (this.#starting ?? this.start());
    const context = await this.#newContext();
    this.#contexts.push(context);
    const page = await context.newPage();
    page.on("pageerror", (error) => this.#errors.push(`${user}: ${error.stack ?? error.message}`));
    page.on("console", (message) => {
      if (message.type() === "error") this.#errors.push(`${user}: ${message.text()} (${message.location().url})`);
    });
    await prepare?.(page);
    await page.goto(this.#server.linkFor(USER_IDS[user]));
    const seat = new Seat(page);
    await seat.ready();
    return seat;
  }

  /** What the pages have logged as errors so far. */
  get errors(): readonly string[] {
    return this.#errors;
  }

  /** Every accepted document write, oldest first. */
  get writes() {
    return this.#server.relay.writes;
  }

  /** Keeps back what everyone, or one user, sends to the server until `release()`. */
  hold = (user?: UserKey) => this.#server.relay.hold(user && USER_IDS[user]);

  delay(milliseconds: number): void {
    this.#server.relay.delay = milliseconds;
  }

  dump = () => JSON.parse(JSON.stringify(this.#server.relay.world)) as World;

  /** Allows page errors that match, and fails the test if there is none. */
  expectError(pattern: RegExp): void {
    this.#expected.push(pattern);
  }

  async finish(): Promise<void> {
    const missing = () => this.#expected.filter((pattern) => !this.#errors.some((error) => pattern.test(error)));
    try {
      await expect.poll(missing, "errors that the test expected").toEqual([]);
    } finally {
      await Promise.all(this.#contexts.map((context) => context.close()));
      await this.#running?.close();
    }
    const unexpected = this.#errors.filter((error) => !this.#expected.some((pattern) => pattern.test(error)));
    expect(unexpected, "errors in the page").toEqual([]);
  }
}

export const test = base.extend<{ generation: Generation; table: Table }>({
  generation: [14, { option: true }],
  table: async ({ browser, generation }, use) => {
    const table = new Table(generation, () =>
      browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] }),
    );
    await use(table);
    await table.finish();
  },
});
