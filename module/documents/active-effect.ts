import { hasRunOut } from "../foundry/compat.ts";
import { sourceKeyOf } from "../data/timed-effects.ts";

/** An item's effects count only while it is worn or in hand. */
const isStowed = ({ parent }: ActiveEffect.Implementation): boolean =>
  parent instanceof Item && foundry.utils.getProperty(parent, "system.equipped") === false;

/** An unlinked token inherits its actor's active effects, but suffers only what its own ledger tells of. */
function isAnothers(effect: ActiveEffect.Implementation): boolean {
  const [key, { parent }] = [sourceKeyOf(effect), effect];
  const ledger = parent instanceof Actor ? parent.stats?.ledger : undefined;
  return key !== undefined && ledger !== undefined && !(key in ledger.tally.effects);
}

export class ShieldsActiveEffect<Type extends ActiveEffect.SubType = ActiveEffect.SubType> extends ActiveEffect<Type> {
  override get isSuppressed(): boolean {
    return isStowed(this) || isAnothers(this) || hasRunOut(this) || super.isSuppressed;
  }
}
