import { isTag } from "../../foundry/dom.ts";
import { attempt } from "../../foundry/notify.ts";
import { HandlebarsWindow } from "./handlebars.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";

export type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export type RenderOptions = Parameters<HandlebarsWindow["_prepareContext"]>[0];

type ChangeHook = `${"create" | "update" | "delete"}${"Actor" | "Item" | "RollTable"}`;

const isField = (target: unknown): target is Field => isTag(target, "input", "select", "textarea");

/** Turns functions of a window and a button into `actions`, which tell the user of any refusal. */
export function windowActions<Window>(
  handlers: Record<string, (window: Window, data: DOMStringMap, button: HTMLElement) => unknown>,
) {
  const entries = Object.entries(handlers).map(([name, handler]) => {
    async function action(this: Window, _event: Event, button: HTMLElement): Promise<void> {
      await attempt(() => handler(this, button.dataset, button));
    }
    return [name, action] as const;
  });
  return Object.fromEntries(entries);
}

const kept = new Map<object, ShieldsWindow>();

/** The one window of a kind. It is kept while closed, so that nothing is lost to a stray Escape. */
export function theWindow<Kind extends ShieldsWindow>(Window: new () => Kind): Kind {
  const known = kept.get(Window);
  const window = known instanceof Window ? known : new Window();
  kept.set(Window, window);
  return window;
}

/** What every window but a sheet shares. */
export class ShieldsWindow extends HandlebarsWindow {
  static override DEFAULT_OPTIONS: typeof HandlebarsWindow.DEFAULT_OPTIONS = { classes: [SYSTEM_ID] };

  #busy = false;
  readonly #onClosing: (() => void)[] = [];

  async open(): Promise<void> {
    await this.render({ force: true });
  }

  /** What its templates draw. */
  protected view(_options: RenderOptions): object {
    return {};
  }

  /** Hears every keystroke. */
  protected onInput(_field: Field): unknown {
    return undefined;
  }

  /** Hears a finished edit. */
  protected onChange(_field: Field, _event: Event): unknown {
    return undefined;
  }

  /** Does a job unless the last one is still under way, so that a double click acts once. */
  protected async once(job: () => Promise<unknown>): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    try {
      await job();
    } finally {
      this.#busy = false;
    }
  }

  /** Has the next window of this kind start afresh. False if this one was retired already. */
  protected retire(): boolean {
    return kept.get(this.constructor) === this && kept.delete(this.constructor);
  }

  protected whenClosed(stop: () => void): void {
    this.#onClosing.push(stop);
  }

  /** Hears of changed documents until the window closes. */
  protected follow(hooks: ChangeHook[], listener: (changed: { uuid: string }) => void): void {
    for (const hook of hooks) {
      const id = Hooks.on(hook, listener);
      this.whenClosed(() => Hooks.off(hook, id));
    }
  }

  protected override async _prepareContext(options: RenderOptions) {
    return { ...(await super._prepareContext(options)), ...this.view(options) };
  }

  protected override async _onFirstRender(...args: Parameters<HandlebarsWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    const hearInput = (event: Event) => {
      const { target } = event;
      // A redraw would break off a letter that is being composed.
      const isComposing = "isComposing" in event && event.isComposing;
      if (isField(target) && !isComposing) void attempt(() => this.onInput(target));
    };
    this.element.addEventListener("input", hearInput);
    this.element.addEventListener("compositionend", hearInput);
    this.element.addEventListener("change", (event) => {
      const { target } = event;
      if (isField(target)) void attempt(() => this.onChange(target, event));
    });
  }

  protected override _onClose(...args: Parameters<HandlebarsWindow["_onClose"]>): void {
    super._onClose(...args);
    for (const stop of this.#onClosing.splice(0)) stop();
  }
}
