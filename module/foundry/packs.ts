import { SYSTEM_ID } from "./system.ts";

const uuid = (path: string) => `Compendium.${SYSTEM_ID}.${path}`;

/** The entries of our compendiums that the code opens. They go by id, since a translation changes their names. */
export const PACKED = {
  brannoch: uuid("characters.Actor.54045e89151ecb4b"),
  marl: uuid("characters.Actor.7267cc18f6618732"),
  goblin: uuid("monsters.Actor.c17516a9484b60f6"),
  howToPlay: uuid("journal.JournalEntry.f2f696b126d5fc5a"),
  firstWanderingTable: uuid("tables.RollTable.c3cb431de633672e"),
};
