import { hasRunOut } from "../foundry/compat.ts";

export class ShieldsActiveEffect<Type extends ActiveEffect.SubType = ActiveEffect.SubType> extends ActiveEffect<Type> {
  /** An item's effects count only while it is worn or in hand. */
  override get isSuppressed(): boolean {
    const isStowed = this.parent instanceof Item && foundry.utils.getProperty(this.parent, "system.equipped") === false;
    return isStowed || hasRunOut(this) || super.isSuppressed;
  }
}
