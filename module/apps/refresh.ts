import { everyActor } from "../data/actors.ts";
import { redrawWatched } from "../chat/watch.ts";
import { forgetRuleset, warnOfUnplayableRules } from "../world/ruleset.ts";
import { SYSTEM_ID } from "../foundry/system.ts";

/** Follows a change of rules or settings on this client, by working everything out again. It writes nothing. */
export function refreshEverything(): void {
  forgetRuleset();
  if (!game.ready) return;
  warnOfUnplayableRules();
  for (const actor of everyActor()) actor.reset();
  for (const token of (canvas.ready && canvas.tokens?.placeables) || []) token.renderFlags.set({ refreshBars: true });
  for (const app of foundry.applications.instances.values()) {
    if (app.rendered && app.options.classes.includes(SYSTEM_ID)) void app.render();
  }
  redrawWatched();
  Hooks.callAll("splintered-shields.rulesChanged");
}
