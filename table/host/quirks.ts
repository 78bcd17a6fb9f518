import { session } from "./session.ts";

/**
 * What Foundry does only at times. Each is off unless the world has the setting `practice-table.NAME`.
 * - `collapsedSidebar`: the page opens with the sidebar and its chat log closed, as a new user's does.
 * - `wholeCreationData`: `_preCreate` gets the whole initialized document, not just the data that was given.
 */
export const hasQuirk = (name: "collapsedSidebar" | "wholeCreationData") =>
  session.world.settings[`practice-table.${name}`] === true;
