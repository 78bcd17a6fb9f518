import { OWNERSHIP, ROLES } from "../shared/world.ts";
import type { Enricher } from "./apps/enrich.ts";
import type { TypeDataModel } from "./data/model.ts";
import type { Roll } from "./dice/roll.ts";
import type { Document } from "./documents/document.ts";
import type { Status } from "./effects/statuses.ts";
import { GRID_DIAGONALS, GRID_TYPES } from "./grid.ts";
import { namespace } from "./strict.ts";

export interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, typeof TypeDataModel>;
  typeLabels: Record<string, string>;
  expiryAction?: "update" | "delete" | null;
  trackableAttributes?: object;
  initiative?: { formula: string | null; decimals: number };
}

const members = {
  Dice: namespace("CONFIG.Dice", { rolls: [] as (typeof Roll)[], randomUniform: Math.random }),
  statusEffects: [] as Status[],
  specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" },
  time: namespace("CONFIG.time", { roundTime: 0, turnTime: 0 }),
  TextEditor: namespace("CONFIG.TextEditor", { enrichers: [] as Enricher[] }),
  sounds: { dice: "sounds/dice.wav" },
};

/** Each document type adds its own entry, and a system may add more. */
export const CONFIG = namespace("CONFIG", members);

export const configOf = (documentName: string) => Reflect.get(CONFIG, documentName) as DocumentConfig;
export const getDocumentClass = (documentName: string) => configOf(documentName).documentClass;

export const DEFAULT_TOKEN = "icons/svg/mystery-man.svg";

export const CONST = namespace("CONST", {
  DEFAULT_TOKEN,
  DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP,
  USER_ROLES: ROLES,
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  TABLE_RESULT_TYPES: { TEXT: "text", DOCUMENT: "document" },
  GRID_TYPES,
  GRID_DIAGONALS,
  SORT_INTEGER_DENSITY: 100_000,
});
