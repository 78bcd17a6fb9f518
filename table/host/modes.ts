import type { Data } from "../shared/objects.ts";
import { game } from "./game.ts";
import { session } from "./session.ts";
import { settings } from "./settings.ts";
import { Violation } from "./strict.ts";

/** Who sees a roll. Foundry 14 uses these names, and 13 puts "roll" after them. */
const MODES = { public: "Public", gm: "Private to the GMs", blind: "Blind", self: "Only to self" };
export type Mode = keyof typeof MODES | "ic";

/** Only 14 has a mode for speaking in character. */
export const modeLabels = () => (session.generation === 13 ? MODES : { ...MODES, ic: "In character" });

export const modeKey = () => (session.generation === 13 ? "rollMode" : "messageMode");
export const modeName = (mode: string) => (session.generation === 13 ? `${mode}roll` : mode);

export function readMode(name: unknown = settings.get("core", modeKey())): Mode {
  if (name === "roll" && session.generation === 13) return readMode();
  const mode = (Object.keys(modeLabels()) as Mode[]).find((candidate) => modeName(candidate) === name);
  if (!mode) throw new Violation(`Foundry ${session.generation} has no ${modeKey()} "${String(name)}".`);
  return mode;
}

export function applyMode(data: Data, name?: unknown): Data {
  const mode = readMode(name);
  const chosen = Array.isArray(data.whisper) && data.whisper.length > 0 && data.whisper;
  const gms = chosen || game.users.filter((user) => user.isGM).map((user) => user.id);
  const whisper = { public: [], ic: [], self: [game.user.id], gm: gms, blind: gms }[mode];
  return Object.assign(data, { whisper, blind: mode === "blind" });
}
