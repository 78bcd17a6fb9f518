import { rounds, ShieldsCombat } from "./combat.ts";
import { markTies } from "./tracker.ts";

async function rollMissingInitiative(combat: Combat.Implementation): Promise<void> {
  if (game.user.isActiveGM) await (await rounds.load()).rollMissingInitiative(combat);
}

/** A round may have turned while no GM was online. */
function catchUp(): void {
  for (const combat of game.combats.contents) void rollMissingInitiative(combat);
}

export function registerCombat(): void {
  CONFIG.Combat.documentClass = ShieldsCombat;
  CONFIG.Combat.initiative = { formula: "1d6", decimals: 0 };
  Hooks.on("updateCombat", (combat) => void rollMissingInitiative(combat));
  const combatantChanged = ({ combat }: Combatant.Implementation) => void (combat && rollMissingInitiative(combat));
  Hooks.on("createCombatant", combatantChanged);
  Hooks.on("updateCombatant", combatantChanged);
  Hooks.on("renderCombatTracker", ({ viewed }, element) => markTies(viewed, element));
  Hooks.once("ready", () => {
    catchUp();
    Hooks.on("userConnected", catchUp);
  });
}
