import type { UserKey } from "../../../../table/shared/world.ts";
import { expect, type Seat, type Table } from "../table.ts";
import { installProbe } from "./probe.ts";

export interface Player {
  user: UserKey;
  seat: Seat;
  /** Scripts and templates on their way to this tab. */
  loading: Set<object>;
  /** How many messages this tab had sent when the table was last quiet. */
  sent: number;
  isTyping: boolean;
}

/** Calls the probe in a player's tab. */
export const ask = ({ seat }: Player, method: string, ...args: unknown[]) =>
  seat.page.evaluate((call) => probe[call.method](...call.args), { method, args });

/** Three people at one table, the dice that decide what they do, and the checks that must hold after each step. */
export class Play {
  readonly table: Table;
  readonly players: Player[] = [];
  /** What has been done, for the report of a failure. */
  readonly log: string[] = [];
  #state: number;
  #delay = 0;

  constructor(table: Table, seed: number) {
    this.table = table;
    this.#state = seed;
  }

  async seat(...users: UserKey[]): Promise<void> {
    for (const user of users) {
      const loading = new Set<object>();
      const seat = await this.table.join(user, async (page) => {
        page.on("request", (request) => loading.add(request));
        page.on("requestfinished", (request) => loading.delete(request));
        page.on("requestfailed", (request) => loading.delete(request));
        page.on("filechooser", () => {});
        await page.addInitScript(installProbe);
      });
      this.players.push({ user, seat, loading, sent: 0, isTyping: false });
    }
    for (const player of this.players) await this.seedDice(player);
    await this.settle();
  }

  /** From 0 up to 1, by a linear congruential generator whose high bits are mixed down. */
  random(): number {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return (Math.imul(this.#state ^ (this.#state >>> 15), 2246822519) >>> 0) / 2 ** 32;
  }

  between = (least: number, most: number) => least + Math.floor(this.random() * (most - least + 1));
  pick = <Thing>(things: readonly Thing[]) => things[this.between(0, things.length - 1)];

  seedDice = (player: Player) => ask(player, "seedDice", this.between(1, 2 ** 31));

  slowDown(milliseconds: number): void {
    this.#delay = milliseconds;
    this.table.delay(milliseconds);
  }

  /** Waits until nothing is on its way anywhere, and gives those who have sent something since it last did. */
  async settle(): Promise<UserKey[]> {
    let last = "";
    for (const deadline = Date.now() + 20_000; Date.now() < deadline;) {
      const traffic = await Promise.all(this.players.map((player) => ask(player, "traffic")));
      const isBusy =
        this.players.some(({ loading }) => loading.size > 0) ||
        traffic.some(({ waiting, lastSent }) => waiting > 0 || Date.now() < lastSent + this.#delay + 15);
      if (!isBusy && last === JSON.stringify(traffic)) {
        const senders = this.players.filter(({ sent }, at) => traffic[at].sent > sent).map(({ user }) => user);
        for (const [at, player] of this.players.entries()) player.sent = traffic[at].sent;
        return senders;
      }
      last = isBusy ? "" : JSON.stringify(traffic);
      if (isBusy) await new Promise((resume) => setTimeout(resume, 10));
    }
    throw new Error("The table never fell quiet.");
  }

  /** Does something after which only these users may have sent anything, or the GM in answer to one of them. */
  async committing(users: UserKey[], gesture: () => Promise<unknown>): Promise<void> {
    const first = this.table.writes.length;
    await gesture();
    const senders = await this.settle();
    const writes = this.table.writes.slice(first).map((write) => JSON.stringify(write));
    const allowed = senders.some((user) => users.includes(user)) ? [...users, "gm"] : [];
    const strangers = senders.filter((user) => !allowed.includes(user));
    expect(strangers, `who sent what nobody committed, among ${writes.join("\n")}`).toEqual([]);
    expect(writes, "each write is made once").toEqual([...new Set(writes)]);
  }

  async check(): Promise<void> {
    // What the last message set off may still be drawing.
    await expect(async () => {
      const reports = await Promise.all(this.players.map((player) => ask(player, "report")));
      for (const [at, { vitality, staleSheets, halfTyped, dialogs }] of reports.entries()) {
        const { user } = this.players[at];
        expect(vitality, `vitality as ${user} has it`).toEqual(reports[0].vitality);
        expect(staleSheets, `${user}'s sheets that show another vitality`).toEqual([]);
        expect(halfTyped?.is, `what ${user} has half typed in ${halfTyped?.name}`).toEqual(halfTyped?.was);
        expect(dialogs, `${user}'s dialogs`).toEqual([...new Set(dialogs)]);
      }
    }).toPass({ timeout: 3000, intervals: [50, 200] });
    expect(this.table.errors, "errors in the page").toEqual([]);
  }
}
