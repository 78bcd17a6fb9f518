import * as v from "valibot";
import { type Phrase, Refusal } from "../../src/util/phrase.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { execute } from "./execute.ts";
import { Payload, Request } from "./protocol.ts";

/** Carries commands to the active GM. The socket, unlike a query, tells the listener who sent each one. */

const CHANNEL = `system.${SYSTEM_ID}`;
const PATIENCE_MS = 15_000;

const waiting = new Map<string, (refusal: Phrase | null) => void>();

const emit = (payload: Payload) => game.socket.emit(CHANNEL, payload);

export function requireGm(): void {
  if (!game.users.activeGM) throw new Refusal("SHIELDS.Refusal.NoGm");
}

function askGm(request: Request): Promise<Phrase | null> {
  const id = foundry.utils.randomID();
  return new Promise((resolve) => {
    const settle = (refusal: Phrase | null) => {
      clearTimeout(timer);
      waiting.delete(id);
      resolve(refusal);
    };
    const timer = setTimeout(() => settle({ key: "SHIELDS.Refusal.NoAnswer" }), PATIENCE_MS);
    waiting.set(id, settle);
    emit({ type: "request", id, request });
  });
}

/** Resolves once the commands have been carried out. Throws the first refusal among them. */
export async function send(request: Request): Promise<void> {
  requireGm();
  const [refusal] = game.user.isActiveGM ? await execute(request, game.user) : [await askGm(request)];
  if (refusal) throw new Refusal(refusal.key, refusal.data);
}

async function receive(data: unknown, senderId: string): Promise<void> {
  const sender = game.users.get(senderId);
  if (!sender || !v.is(Payload, data)) return;
  if (data.type === "reply") {
    if (sender.isGM) waiting.get(data.id)?.(data.refusal);
  } else if (game.user.isActiveGM) {
    const { success, output } = v.safeParse(Request, data.request);
    emit({
      type: "reply",
      id: data.id,
      refusal: success ? ((await execute(output, sender))[0] ?? null) : { key: "SHIELDS.Refusal.BadRequest" },
    });
  }
}

export function listenForRequests(): void {
  game.socket.on(CHANNEL, (data: unknown, senderId: string) => void receive(data, senderId));
}
