import { rowsWrittenBy } from "../data/card.ts";
import { listenForClaims } from "../foundry/claim.ts";
import { catchUpOnDeaths, markDeath } from "./death.ts";
import { catchUpOnCards, followGmLeaving, followNewCard, followUp } from "./follow-up.ts";
import { listenForRequests } from "./requests.ts";

export function registerAuthority(): void {
  listenForClaims();
  Hooks.once("ready", () => {
    listenForRequests();
    catchUpOnDeaths();
    Hooks.on("userConnected", catchUpOnDeaths);
    void catchUpOnCards();
    Hooks.on("userConnected", (user, connected) => {
      if (user.isGM && !connected) void followGmLeaving();
    });
  });
  Hooks.on("createChatMessage", (message) => void followNewCard(message));
  Hooks.on("updateChatMessage", (message, changes) => void followUp(message, rowsWrittenBy(changes)));
  Hooks.on("updateActor", (actor) => void markDeath(actor));
}
