import { SYSTEM_ID } from "./system.ts";

export const uuidInPack = (pack: string, name: string): string | undefined =>
  game.packs.get(`${SYSTEM_ID}.${pack}`)?.index.find((entry) => entry.name === name)?.uuid;
