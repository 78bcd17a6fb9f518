import { OWNERSHIP, type Seed, USER_IDS, type UserKey } from "./shared/world.ts";
import { FORMAT } from "../src/migration/migrate.ts";

const character = (name: string, entry: string, player: UserKey) => ({
  fromPack: "characters",
  name,
  entry,
  prototypeToken: { name },
  ownership: { [USER_IDS[player]]: OWNERSHIP.OWNER },
});

const monster = (name: string, system: object) => ({ fromPack: "monsters", name, system });

const SQUARE = 100;

/** Ranks of four, the first of them face to face with the party. */
const inRanks = (foes: object[]) =>
  foes.map((foe, index) => ({ ...foe, x: (11 + Math.floor(index / 4)) * SQUARE, y: (10 + (index % 4)) * SQUARE }));

const band = (actor: string, count: number) =>
  Array.from({ length: count }, (_, index) => ({ actor, name: `${actor} ${index + 1}` }));

const party = ["Brannoch", "Marl", "Ysolde"].map((actor, index) => ({
  actor,
  x: 10 * SQUARE,
  y: (10 + index) * SQUARE,
}));

/** The world that the practice table opens with. docs/practice-table.md gives the shorthand. */
export const seed: Seed = {
  settings: { "splintered-shields.greeted": true, "splintered-shields.format": FORMAT },
  actors: [
    // Without a bonus from Str, his damage is just what the dice show.
    { ...character("Brannoch", "Brannoch the Unpaid", "player1"), system: { abilities: { str: 14 }, hp: 7 } },
    character("Marl", "Sister Marl", "player2"),
    character("Ysolde", "Ysolde Inkthumb", "player3"),
    monster("Goblin", { ac: 9, hp: 6 }),
    monster("Orc", { hp: 5 }),
    monster("Ogre", { hp: 19 }),
    monster("Skeleton", { hp: 2 }),
  ],
  scenes: [
    { name: "The Guardroom", active: true, tokens: [...party, ...inRanks([...band("Goblin", 3), { actor: "Ogre" }])] },
    { name: "The Barracks", tokens: [...party, ...inRanks(band("Orc", 12))] },
    { name: "The Crypt", tokens: [...party, ...inRanks(band("Skeleton", 4))] },
  ],
};
