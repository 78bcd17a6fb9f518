import * as v from "valibot";
import { Dungeon } from "../../../src/dungeon/numbers.ts";
import { type Character, characters } from "../character/character.ts";
import { isDown } from "../../data/alive.ts";
import { enqueue } from "../../foundry/queue.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { employerOf, figures, isHiredMonster } from "../../data/retainers.ts";

export const dungeon = (): Dungeon => v.parse(Dungeon, game.settings.get(SYSTEM_ID, "dungeon"));

export function changeDungeon(change: (now: Dungeon) => Partial<Dungeon>): Promise<unknown> {
  return enqueue(() => game.settings.set(SYSTEM_ID, "dungeon", { ...dungeon(), ...change(dungeon()) }));
}

/** Every character in the world, but for those whom the GM has left behind. */
export function party(): Character[] {
  const { away } = dungeon();
  return characters().filter(({ id }) => !away.includes(id ?? ""));
}

/** The monsters who serve the party. They fight beside it, and take no share. */
export function hiredMonsters(): Actor.Implementation[] {
  const members = party();
  return figures().filter((actor) => isHiredMonster(actor) && members.some((member) => member === employerOf(actor)));
}

/** Those who could speak for the party. */
export const spokesmen = (): Character[] => party().filter((actor) => !isDown(actor));
