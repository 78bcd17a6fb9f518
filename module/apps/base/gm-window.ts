import { noteTyping, restoreTyping } from "./typing.ts";
import { ShieldsWindow } from "./window.ts";

/** The GM's windows are redrawn around someone who is typing. */
export class GmWindow extends ShieldsWindow {
  static override DEFAULT_OPTIONS: typeof ShieldsWindow.DEFAULT_OPTIONS = {
    classes: ["shields-gm"],
    window: { resizable: true },
  };

  protected override _preSyncPartState(...args: Parameters<ShieldsWindow["_preSyncPartState"]>): void {
    super._preSyncPartState(...args);
    noteTyping(args[1], args[2]);
  }

  protected override _syncPartState(...args: Parameters<ShieldsWindow["_syncPartState"]>): void {
    restoreTyping(args[1]);
    // Last, since only its id tells one radio button from the others of its name.
    super._syncPartState(...args);
  }
}
