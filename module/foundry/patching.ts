import { onDemand } from "./on-demand.ts";

/** A chat log that is only read patches nothing, so Idiomorph waits for a window, or for a card to change. */
export const patching = onDemand(() => import("./patch.ts"));
