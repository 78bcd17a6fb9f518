import { ShieldsWindow } from "./window.ts";

/** The look that the GM's windows share. */
export class GmWindow extends ShieldsWindow {
  static override DEFAULT_OPTIONS: typeof ShieldsWindow.DEFAULT_OPTIONS = {
    classes: ["shields-gm"],
    window: { resizable: true },
  };
}
