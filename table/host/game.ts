import type { CollectionName } from "../shared/world.ts";
import type { Token } from "./canvas.ts";
import type { Actor } from "./documents/actor.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import type { Collection, WorldCollection } from "./documents/collection.ts";
import type { Combat } from "./documents/combat.ts";
import type { Compendium } from "./documents/compendium.ts";
import type { Document } from "./documents/document.ts";
import type { Item, Macro } from "./documents/others.ts";
import type { Scene } from "./documents/scene.ts";
import type { User } from "./documents/user.ts";

export interface Game extends Record<CollectionName, WorldCollection<Document>> {
  user: User;
  users: WorldCollection<User> & { activeGM: User | null };
  actors: WorldCollection<Actor>;
  items: WorldCollection<Item>;
  scenes: WorldCollection<Scene> & { active?: Scene };
  messages: WorldCollection<ChatMessage>;
  combats: WorldCollection<Combat>;
  macros: WorldCollection<Macro>;
  packs: Collection<Compendium>;
  combat: Combat | null;
  ready: boolean;
}

/** Filled in as the page starts. As in Foundry, there are no documents and no user during `init`. */
export const game = { ready: false } as Game;

/** What this tab is looking at. */
export const view = {
  scene: null as Scene | null,
  loading: null as Scene | null,
  controlled: new Set<Token>(),
  targets: new Set<Token>(),
};

/** Documents are first prepared only when the whole world has been read. */
export const loading = { done: false };
