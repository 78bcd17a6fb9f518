import { followUp } from "../authority/follow-up.ts";
import { registerContextMenu } from "./context-menu.ts";
import { ShieldsMessage } from "./message.ts";
import { redrawFor, unwatch, watchedUnder } from "./watch.ts";

/** Follows a change to an actor, or to a token or scene that holds some. */
function changed({ uuid }: { uuid: string }): void {
  for (const message of watchedUnder(uuid).flatMap(redrawFor)) void followUp(message);
}

export function registerChat(): void {
  CONFIG.ChatMessage.documentClass = ShieldsMessage;
  registerContextMenu();
  Hooks.on("deleteChatMessage", ({ id }) => unwatch(id ?? ""));
  Hooks.on("updateToken", (token, changes) => {
    if ("actorLink" in changes || "actorId" in changes) changed(token);
  });
  Hooks.on("updateActor", changed);
  const itemChanged = ({ actor }: Item.Implementation) => {
    if (actor) changed(actor);
  };
  Hooks.on("createItem", itemChanged);
  Hooks.on("updateItem", itemChanged);
  Hooks.on("deleteItem", itemChanged);
  Hooks.on("deleteActor", changed);
  Hooks.on("deleteToken", changed);
  Hooks.on("deleteScene", changed);
}
