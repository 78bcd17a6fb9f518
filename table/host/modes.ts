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
