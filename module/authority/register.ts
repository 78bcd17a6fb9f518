import { everyActor } from "../data/actors.ts";
import { listenForClaims } from "../foundry/claim.ts";
import { markDeath } from "./death.ts";
import { followUp } from "./follow-up.ts";
import { listenForRequests } from "./requests.ts";

function catchUpOnDeaths(): void {
  if (game.user.isActiveGM) for (const actor of everyActor()) void markDeath(actor);
}

export function registerAuthority(): void {
  listenForClaims();
  Hooks.once("ready", () => {
    listenForRequests();
    catchUpOnDeaths();
    Hooks.on("userConnected", catchUpOnDeaths);
  });
  Hooks.on("createChatMessage", (message) => void followUp(message));
  Hooks.on("updateChatMessage", (message, changes) => {
    // Neither revealing an old card nor migrating it may set it going.
    const has = (path: string) => foundry.utils.hasProperty(changes, `system.${path}`);
    if (has("rows") && !has("format")) void followUp(message);
  });
  Hooks.on("updateActor", (actor) => void markDeath(actor));
}
