import type { Ability } from "../figure/abilities.ts";
import type { StatBlock } from "../statblock/stat-block.ts";
import type { Phrase } from "../util/phrase.ts";

export interface ImportedItem {
  /** A container has one, which its contents name. */
  id?: string;
  name: string;
  type: "weapon" | "armor" | "shield" | "gear" | "spell";
  /** Blank for the default picture. */
  img: string;
  /** HTML that has yet to be cleaned. */
  description: string;
  /** Fields of our own item of that type. */
  system: Record<string, string | number | boolean | Record<string, number>>;
}

export interface ImportedCharacter {
  className: string;
  level: number;
  abilities: Record<Ability, number>;
  coins: { gp: number; sp: number; cp: number };
  /** The share of its hit points that it has left, from 0 to 1. */
  health: number;
}

/** What an exported actor holds beyond a stat block. */
export interface ImportedActor {
  /** Null for a monster. */
  character: ImportedCharacter | null;
  img: string;
  tokenImg: string;
  items: ImportedItem[];
  /** Its biography, notes and abilities, as HTML that has yet to be cleaned. */
  passages: { title: string; html: string }[];
  /** Whatever has no field here, and so goes to the notes. */
  unplaced: Phrase[];
}

/** A stat block that was pasted, or else read from an exported actor. */
export interface Arrival extends StatBlock {
  imported?: ImportedActor;
}
