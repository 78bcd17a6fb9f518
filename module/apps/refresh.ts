import { everyActor, everyToken, hasBuiltActor } from "../data/actors.ts";
import { redrawWatched } from "../chat/watch.ts";
import { forgetRuleset, warnOfUnplayableRules } from "../world/ruleset.ts";
import { SYSTEM_ID } from "../foundry/system.ts";

/** Follows a change of rules or settings on this client, by working everything out again. It writes nothing. */
export function refreshEverything(): void {
  forgetRuleset();
  if (!game.ready) return;
  warnOfUnplayableRules();
  for (const actor of everyActor(hasBuiltActor)) actor.reset();
  // On 14 a bar is drawn from its token document, which takes the numbers from the actor as it is prepared.
  for (const token of everyToken()) if (token.actorLink || hasBuiltActor(token)) token.reset();
  for (const token of (canvas.ready && canvas.tokens?.placeables) || []) token.renderFlags.set({ refreshBars: true });
  for (const app of foundry.applications.instances.values()) {
    if (app.rendered && app.options.classes.includes(SYSTEM_ID)) void app.render();
  }
  redrawWatched();
  Hooks.callAll("splintered-shields.rulesChanged");
}
