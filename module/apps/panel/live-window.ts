import { GmWindow } from "../base/gm-window.ts";

const PAUSE_MS = 30;

/** A window that follows the world while it is open. */
export class LiveWindow extends GmWindow {
  protected override async _onFirstRender(...args: Parameters<GmWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    // A pasted bestiary is hundreds of changes at once.
    const redraw = foundry.utils.debounce(() => void this.render(), PAUSE_MS);
    for (const kind of ["Actor", "Item", "RollTable"] as const)
      this.follow([`create${kind}`, `update${kind}`, `delete${kind}`], () => redraw());
    const id = Hooks.on("canvasReady", () => redraw());
    this.whenClosed(() => Hooks.off("canvasReady", id));
    // For whatever changed while its templates were loading.
    redraw();
  }
}
