import type { WebSocket } from "ws";
import { asData, asText, messageOf, type Data } from "../shared/objects.ts";
import { isGM, mayWrite } from "../shared/permissions.ts";
import {
  WORLD_TIME,
  type Change,
  type ToClient,
  type ToServer,
  type Welcome,
  type World,
  type Write,
} from "../shared/world.ts";
import { applyWrite, byId } from "../shared/writes.ts";

interface Tab {
  socket: WebSocket;
  user: Data;
  userId: string;
}

/** Holds the world, checks each change and passes it to every tab, in one order. */
export class Relay {
  readonly world: World;
  /** Every document write that was accepted, oldest first. */
  readonly writes: (Write & { userId: string })[] = [];
  /** Milliseconds that each message spends on its way to the server. */
  delay = 0;
  readonly #welcome: Omit<Welcome, "online">;
  readonly #tabs = new Set<Tab>();
  readonly #holds = new Set<{ userId?: string; waiting: (() => void)[] }>();

  constructor(welcome: Omit<Welcome, "online">) {
    this.#welcome = welcome;
    this.world = welcome.world;
  }

  /** Keeps back what everyone, or one user, sends until `release` is called. */
  hold(userId?: string) {
    const hold = { userId, waiting: [] as (() => void)[] };
    this.#holds.add(hold);
    return {
      waiting: () => hold.waiting.length,
      release: () => {
        this.#holds.delete(hold);
        for (const deliver of hold.waiting.splice(0)) deliver();
      },
    };
  }

  seat(socket: WebSocket, userId: string): void {
    const user = byId(this.world.users, userId);
    if (!user) return socket.close(1008, "There is no such user.");
    const tab = { socket, user, userId };
    if (!this.#online().includes(userId)) this.#tellOthers(tab, { kind: "presence", userId, online: true });
    this.#tabs.add(tab);
    tell(tab, { ...this.#welcome, online: this.#online() });

    socket.on("error", () => socket.terminate());
    socket.on("close", () => {
      this.#tabs.delete(tab);
      if (!this.#online().includes(userId)) this.#tellOthers(tab, { kind: "presence", userId, online: false });
    });
    socket.on("message", (bytes: Buffer) => {
      const deliver = () => {
        const hold = [...this.#holds].find((held) => (held.userId ?? userId) === userId);
        if (hold) return void hold.waiting.push(deliver);
        try {
          this.#receive(tab, JSON.parse(bytes.toString()) as ToServer);
        } catch {
          socket.close(1007, "That is not a message of the practice table.");
        }
      };
      if (this.delay) setTimeout(deliver, this.delay);
      else deliver();
    });
  }

  #online(): string[] {
    return [...this.#tabs].map((tab) => tab.userId);
  }

  #receive(tab: Tab, message: ToServer): void {
    const { userId } = tab;
    if (message.kind === "emit") return this.#tellOthers(tab, { ...message, userId });
    const { request, ...change } = message;
    try {
      this.#accept(tab, change);
    } catch (error) {
      return tell(tab, { kind: "refused", request, reason: messageOf(error) });
    }
    tell(tab, { ...change, userId, request });
    this.#tellOthers(tab, { ...change, userId });
  }

  #accept({ user, userId }: Tab, change: Change): void {
    const lacks = (what: string) => new Error(`User ${asText(user.name)} lacks permission to ${what}.`);
    if (change.kind === "setting") {
      if (!isGM(user)) throw lacks(`update the setting ${change.key}`);
      this.world.settings[change.key] = change.value;
      return;
    }
    const { write } = change;
    if (!mayWrite(this.world, user, write)) throw lacks(`${write.action} ${write.type}`);
    applyWrite(this.world, write);
    this.writes.push({ ...write, userId });
    this.#passTime(Number(asData(write.options.worldTime).delta ?? 0), userId);
  }

  /** Time that passes with a write, even a player's, reaches every tab before the write does. */
  #passTime(seconds: number, userId: string): void {
    if (!seconds) return;
    const value = Number(this.world.settings[WORLD_TIME] ?? 0) + seconds;
    this.world.settings[WORLD_TIME] = value;
    for (const tab of this.#tabs) tell(tab, { kind: "setting", key: WORLD_TIME, value, userId });
  }

  #tellOthers(sender: Tab, message: ToClient): void {
    for (const tab of this.#tabs) if (tab !== sender) tell(tab, message);
  }
}

function tell({ socket }: Tab, message: ToClient): void {
  socket.send(JSON.stringify(message));
}
