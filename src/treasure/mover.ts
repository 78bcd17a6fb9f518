import { Refusal } from "../util/phrase.ts";
import type { FindHolder, Holder, Move, Write } from "./holder.ts";
import { creditFor, debitFor, receiptFor } from "./transfer.ts";

/**
 * Has one tab at a time move goods. A turn is claimed by a write, so every tab hears the claims in the server's order, and
 * waits for those before its own to be released. Each turn begins by finishing whatever an earlier one left half done.
 */

/** How long a turn may last before its tab is taken to be gone. */
export const TURN_MS = 10_000;
/** The same for a turn that was claimed before this tab loaded, and so has had the whole load to finish in. */
export const OLD_TURN_MS = 2000;

/** A tab's reach into the world. */
export interface Tab {
  find: FindHolder;
  /** Every holder that has notes. */
  noted(): Holder[];
  /** Notes the turn on the holder, and removes the notes in `forget`. True for the first tab to claim that id. */
  claim(holder: string, id: string, move: Move | null, forget: string[]): Promise<boolean>;
  /** May do nothing, as when a module forbids it. */
  write(write: Write): Promise<void>;
  /** Tells the other tabs that a turn is over. */
  release(id: string): void;
  /** Other work that was cut short, and must be finished before anything moves. */
  unfinished(): { holder: string; finish(): Promise<void> }[];
  /** Whether this tab should finish others' work on that holder, unasked. */
  looksAfter(holder: string): boolean;
  after(milliseconds: number, then: () => void): void;
  newId(): string;
}

interface Turn {
  /** Settles when the turn is released, or is overdue. */
  ended: Promise<void>;
  end(): void;
}

export class Mover {
  readonly #tab: Tab;
  /** In the order that they were claimed. */
  readonly #open = new Map<string, Turn>();
  readonly #heard = new Set<string>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(tab: Tab) {
    this.#tab = tab;
  }

  /** Call once the world has loaded. */
  start(): void {
    const { find } = this.#tab;
    for (const [id, move] of this.#tab.noted().flatMap(({ notes }) => Object.entries(notes))) {
      if (move && receiptFor(move, find(move.to)) && !debitFor(move, find)) this.#heard.add(id);
      else this.hearClaim(id, OLD_TURN_MS);
    }
  }

  hearClaim(id: string, patience = TURN_MS): void {
    if (this.#heard.has(id)) return;
    this.#heard.add(id);
    let end = () => {};
    const ended = new Promise<void>((resolve) => (end = resolve));
    this.#open.set(id, { ended, end });
    this.#tab.after(patience, () => {
      end();
      if (this.#open.has(id)) void this.catchUp();
    });
  }

  hearRelease(id: string): void {
    this.#open.get(id)?.end();
    this.#open.delete(id);
  }

  /** False if another tab has taken the move, or had done so before. Throws a refusal if it cannot be made. */
  move(move: Move): Promise<boolean> {
    const { find } = this.#tab;
    return this.#inTurn(move.from, move.id, move, async () => {
      this.#requireSettled([move.from, move.to]);
      const credit = creditFor(move, find);
      if (!credit) return;
      await this.#tab.write(credit);
      if (creditFor(move, find) && !debitFor(move, find)) throw new Refusal("SHIELDS.Refusal.Vetoed");
      await this.#settle(move);
    });
  }

  /** Does some other job on these holders, while nothing moves. */
  async alone(holders: [string, ...string[]], job: () => Promise<void>): Promise<void> {
    const isDone = await this.#inTurn(holders[0], this.#tab.newId(), null, () => {
      this.#requireSettled(holders);
      return job();
    });
    if (!isDone) throw new Refusal("SHIELDS.Refusal.Vetoed");
  }

  /** Finishes what was cut short, if there is any. */
  async catchUp(): Promise<void> {
    const holders = [...this.#owed().map(({ from }) => from), ...this.#tab.unfinished().map(({ holder }) => holder)];
    const holder = holders.find((each) => this.#tab.looksAfter(each));
    if (holder) await this.#inTurn(holder, this.#tab.newId(), null, async () => {});
  }

  #owed(): Move[] {
    const moves = this.#tab.noted().flatMap(({ notes }) => Object.values(notes).flatMap((move) => move ?? []));
    return moves.filter((move) => debitFor(move, this.#tab.find));
  }

  async #settle(move: Move): Promise<void> {
    const debit = debitFor(move, this.#tab.find);
    if (debit) await this.#tab.write(debit);
  }

  /** What this tab was not allowed to finish stands in the way. */
  #requireSettled(holders: string[]): void {
    const isOwed = this.#owed().some(({ from, to }) => holders.includes(from) || holders.includes(to));
    if (isOwed || this.#tab.unfinished().length > 0) throw new Refusal("SHIELDS.Move.Unfinished");
  }

  #release(id: string): void {
    this.hearRelease(id);
    this.#tab.release(id);
  }

  #inTurn(holder: string, id: string, move: Move | null, job: () => Promise<void>): Promise<boolean> {
    const take = () => this.#takeTurn(holder, id, move, job);
    const done = this.#queue.then(take, take);
    this.#queue = done;
    return done;
  }

  async #takeTurn(holder: string, id: string, move: Move | null, job: () => Promise<void>): Promise<boolean> {
    if (this.#heard.has(id)) return false;
    const notes = Object.entries(this.#tab.find(holder)?.notes ?? {});
    const spent = notes.filter(([old, note]) => !this.#open.has(old) && !(note && debitFor(note, this.#tab.find)));
    const forget = spent.map(([old]) => old);
    if (!(await this.#tab.claim(holder, id, move, forget))) return false;
    try {
      for (const [earlier, { ended }] of this.#open) {
        if (earlier === id || !this.#open.has(id)) break;
        await ended;
        if (this.#open.has(earlier)) this.#release(earlier);
      }
      // Another tab tired of waiting for this one, and has gone ahead.
      if (!this.#open.has(id)) throw new Refusal("SHIELDS.Move.TooSlow");
      for (const owed of this.#owed()) await this.#settle(owed);
      for (const work of this.#tab.unfinished()) await work.finish();
      await job();
      return true;
    } finally {
      this.#release(id);
    }
  }
}
