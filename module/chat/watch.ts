import { Refusal } from "../../src/util/phrase.ts";
import { orRefusal } from "../foundry/notify.ts";
import { type Subject, subjectOf } from "./subject.ts";

/**
 * A row's stage depends on its victim as well as its card: a prompt withdraws when another blow breaks the shield.
 * Only cards that have been drawn are watched, so that the length of the log does not matter.
 */

type Draw = (message: ChatMessage.Implementation, content: Element) => Promise<void>;

interface Drawn {
  look: string;
  /** The card that it shows, which for a prompt is another message. */
  card: string;
  /** A message may stand in the log, a pop-out and a notification at once. */
  places: WeakRef<Element>[];
  draw: Draw;
}

const drawn = new Map<string, Drawn>();
const byVictim = new Map<string, Set<string>>();

const lookOf = ({ rows }: Subject) =>
  rows
    .map(({ stage, closed, stamp, outcome, actor }) =>
      [stage, closed, stamp, JSON.stringify(outcome), outcome?.fells && !actor?.stats?.ledger.tally.down].join(" "),
    )
    .join();

export function watch(id: string, subject: Subject, content: Element, draw: Draw): void {
  const others = drawn.get(id)?.places.filter((place) => place.deref() && place.deref() !== content) ?? [];
  drawn.set(id, {
    look: lookOf(subject),
    card: subject.model.card.id,
    places: [...others, new WeakRef(content)],
    draw,
  });
  for (const { row, closed } of subject.rows) {
    if (row.target && !closed)
      byVictim.set(row.target.uuid, (byVictim.get(row.target.uuid) ?? new Set<string>()).add(id));
  }
}

/** Wherever a message stands on the page. */
export const placesOf = (id: string): Element[] =>
  drawn
    .get(id)
    ?.places.flatMap((place) => place.deref() ?? [])
    .filter(({ isConnected }) => isConnected) ?? [];

export function unwatch(id: string): void {
  drawn.delete(id);
  for (const [other, last] of drawn) {
    const prompt = last.card === id && game.messages.get(other);
    if (prompt) redraw(prompt, last);
  }
  for (const [uuid, ids] of byVictim) if (ids.delete(id) && ids.size === 0) byVictim.delete(uuid);
}

function redraw(message: ChatMessage.Implementation, { draw }: Drawn): void {
  if (message.isContentVisible) for (const content of placesOf(message.id ?? "")) void draw(message, content);
}

/** Redraws the cards that a change to the actor at this UUID has altered, and gives them. */
export function redrawFor(uuid: string): ChatMessage.Implementation[] {
  return [...(byVictim.get(uuid) ?? [])].flatMap((id) => {
    const [message, last] = [game.messages.get(id), drawn.get(id)];
    const subject = message && orRefusal(() => subjectOf(message));
    if (!message || !last || !subject || subject instanceof Refusal) return [];
    if (subject.rows.every(({ row, closed }) => closed || row.target?.uuid !== uuid)) byVictim.get(uuid)?.delete(id);
    if (last.look === lookOf(subject)) return [];
    redraw(message, last);
    return [message];
  });
}

/** The victims on a scene or token, or an actor itself, by the start of their UUIDs. */
export const watchedUnder = (uuid: string): string[] => [...byVictim.keys()].filter((each) => each.startsWith(uuid));

export function redrawWatched(): void {
  for (const [id, last] of drawn) {
    const message = game.messages.get(id);
    if (message) redraw(message, last);
  }
}
