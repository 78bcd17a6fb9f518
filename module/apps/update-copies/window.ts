import { Refusal } from "../../../src/util/phrase.ts";
import { inform } from "../../foundry/notify.ts";
import { template } from "../../foundry/system.ts";
import { counted } from "../../world/words.ts";
import { GmWindow } from "../base/gm-window.ts";
import { type Field, theWindow, windowActions } from "../base/window.ts";
import { loadOriginals, type Originals } from "./originals.ts";
import { updateView } from "./update-view.ts";
import { carryOut, findUpdates, type Update } from "./updates.ts";

class UpdateCopiesWindow extends GmWindow {
  static override DEFAULT_OPTIONS: typeof GmWindow.DEFAULT_OPTIONS = {
    id: "shields-copies",
    classes: ["shields-copies"],
    window: { title: "SHIELDS.Copies.Name", icon: "fa-solid fa-arrows-rotate" },
    position: { width: 560, height: 560 },
    actions: windowActions<UpdateCopiesWindow>({
      update: (window) => window.once(() => window.#update()),
      tickAll: (window) => window.#tickAll(true),
      tickNone: (window) => window.#tickAll(false),
    }),
  };

  static override PARTS = {
    body: { template: template("update-copies/list"), scrollable: [""] },
    footer: { template: template("update-copies/footer") },
  };

  #originals: Originals = { monsters: [], items: [] };
  #updates: Update[] = [];
  /** The list in words when it was last made, since the button must do what the GM saw. */
  #views: ReturnType<typeof updateView>[] = [];
  /** By UUID, the ticks that the GM has set. Otherwise all is ticked that is not in doubt. */
  readonly #ticks = new Map<string, boolean>();

  override async open(): Promise<void> {
    this.#originals = await loadOriginals();
    this.#search();
    await super.open();
  }

  #search(): void {
    this.#updates = findUpdates(this.#originals);
    this.#views = this.#updates.map(updateView);
  }

  #isTicked({ uuid, doubt }: { uuid: string; doubt: string | null }): boolean {
    return this.#ticks.get(uuid) ?? !doubt;
  }

  protected override view(): object {
    const updates = this.#views.map((view) => ({ ...view, ticked: this.#isTicked(view) }));
    const count = updates.filter(({ ticked }) => ticked).length;
    return { updates, ready: count > 0, button: counted("SHIELDS.Copies.Update", count) };
  }

  protected override onInput(field: Field): unknown {
    this.#ticks.set(field.name, field.matches(":checked"));
    return this.render();
  }

  #tickAll(ticked: boolean): unknown {
    for (const { uuid } of this.#views) this.#ticks.set(uuid, ticked);
    return this.render();
  }

  async #update(): Promise<void> {
    const shown = JSON.stringify(this.#views);
    this.#search();
    try {
      if (JSON.stringify(this.#views) !== shown) throw new Refusal("SHIELDS.Copies.Changed");
      const chosen = this.#updates.filter(({ copy: { uuid }, doubt }) => this.#isTicked({ uuid, doubt }));
      for (const update of chosen) await carryOut(update);
      inform({ key: "SHIELDS.Copies.Done", data: { count: chosen.length } });
    } finally {
      this.#search();
      await this.render();
    }
  }
}

export const openUpdateCopies = () => theWindow(UpdateCopiesWindow).open();
