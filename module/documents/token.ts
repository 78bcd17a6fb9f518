import { changeNewToken } from "../foundry/compat.ts";
import { rollHitPoints } from "../dice/hit-points.ts";

export class ShieldsToken extends TokenDocument {
  protected override async _preCreate(...args: Parameters<TokenDocument["_preCreate"]>) {
    if ((await super._preCreate(...args)) === false) return false;
    const { actor } = this;
    // A token that keeps its id is an old one, coming back after being deleted.
    if (args[1].keepId || this.actorLink || !actor?.is("monster")) return undefined;
    const { rollsHp, marks } = actor.system;
    if (!rollsHp || marks.left < marks.max) return undefined;
    const { hp } = await rollHitPoints(actor, { blind: true });
    changeNewToken(this, { hp });
    return undefined;
  }
}
