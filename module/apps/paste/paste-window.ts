import { clamp } from "../../../src/util/numbers.ts";
import { type Phrase, Refusal } from "../../../src/util/phrase.ts";
import { readStatBlocks } from "../../../src/statblock/read.ts";
import { inform, orRefusal, say, t } from "../../foundry/notify.ts";
import { template } from "../../foundry/system.ts";
import { type Field, theWindow, windowActions } from "../base/window.ts";
import { GmWindow } from "../base/gm-window.ts";
import { actorData } from "./actor-data.ts";
import { type Draft, EDITABLE, redraft } from "./draft.ts";
import { ANSWERS, draftView, sharedGuesses } from "./preview.ts";

/** Drawing a page at a time is what keeps a whole bestiary quick. */
const PAGE = 20;
const PAUSE_MS = 150;
const STRAY_SHOWN = 2000;

class PasteWindow extends GmWindow {
  static override DEFAULT_OPTIONS: typeof GmWindow.DEFAULT_OPTIONS = {
    id: "shields-paste",
    classes: ["shields-paste"],
    window: { title: "SHIELDS.Paste.Title", icon: "fa-solid fa-paste" },
    position: { width: 900, height: 680 },
    actions: windowActions<PasteWindow>({
      turnPage: (window, { by }) => window.#turnTo(window.#page + Number(by)),
      create: (window) => window.once(() => window.#create()),
    }),
  };

  static override PARTS = {
    box: { template: template("paste/box") },
    preview: { template: template("paste/preview"), scrollable: [""] },
    footer: { template: template("paste/footer") },
  };

  #text = "";
  #drafts: Draft[] = [];
  #stray = "";
  #warnings: Phrase[] = [];
  #page = 0;
  #isStale = false;
  readonly #switches = { alwaysRoll: false, keepStray: true };

  readonly #readSoon = foundry.utils.debounce(() => {
    if (this.#isStale) this.#read();
    void this.#redraw();
  }, PAUSE_MS);

  #read(): void {
    const reading = orRefusal(() => readStatBlocks(this.#text));
    const { monsters, unread, warnings } =
      reading instanceof Refusal ? { monsters: [], unread: "", warnings: [reading.phrase] } : reading;
    // Incomplete monsters come first, where they will be seen.
    const drafts = redraft(monsters, this.#drafts);
    this.#drafts = drafts.toSorted((a, b) => Number(a.isWhole) - Number(b.isWhole));
    this.#stray = unread;
    this.#warnings = this.#text.trim() ? warnings : [];
    this.#page = 0;
    this.#isStale = false;
  }

  get #wanted(): Draft[] {
    return this.#drafts.filter(({ corrections }) => corrections.wanted);
  }

  protected override view(): object {
    const all = this.#drafts;
    const first = this.#page * PAGE;
    const shown = all.slice(first, first + PAGE);
    const last = first + shown.length;
    const count = this.#wanted.filter(({ isWhole }) => isWhole).length;
    const incomplete = this.#wanted.length - count;
    return {
      ...this.#switches,
      text: this.#text,
      warnings: this.#warnings.map(say),
      monsters: shown.map((draft, index) => draftView(draft, first + index)),
      several: all.length > 1,
      everyOne: this.#wanted.length === all.length,
      shared: sharedGuesses(all),
      stray: all.length > 0 && this.#stray.slice(0, STRAY_SHOWN) + (this.#stray.length > STRAY_SHOWN ? "…" : ""),
      printsHp: all.some(({ block }) => block.hitPoints.length === 1),
      pages: all.length > PAGE && {
        label: t("SHIELDS.Paste.Page", { first: first + 1, last, count: all.length }),
        isFirst: first === 0,
        isLast: last === all.length,
      },
      incomplete: incomplete > 0 && t("SHIELDS.Paste.Incomplete", { count: incomplete }),
      count,
      create: t(count === 1 ? "SHIELDS.Paste.CreateOne" : "SHIELDS.Paste.Create", { count }),
    };
  }

  protected override async _onFirstRender(...args: Parameters<GmWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.element.querySelector("textarea")?.focus();
  }

  #redraw(): Promise<unknown> {
    return this.render({ parts: ["preview", "footer"] });
  }

  async #turnTo(page: number): Promise<void> {
    this.#page = clamp(page, 0, Math.ceil(this.#drafts.length / PAGE) - 1);
    await this.#redraw();
    this.element.querySelector(".paste-preview")?.scrollTo({ top: 0 });
  }

  /** A field is named for what it sets, and then for the monster's place in the list unless it is for all. */
  protected override onInput(field: Field): unknown {
    const [name, at = "all"] = field.name.split(".");
    if (name === "text") {
      this.#text = field.value;
      this.#isStale = true;
      return this.#readSoon();
    }
    const checked = field.matches(":checked");
    const edited = EDITABLE.find((each) => each === name);
    const answer = [...ANSWERS.Armor, ...ANSWERS.HitDie].find((each) => each === field.value);
    if (name === "alwaysRoll" || name === "keepStray") this.#switches[name] = checked;
    for (const draft of at === "all" ? this.#drafts : this.#drafts.slice(Number(at), Number(at) + 1)) {
      if (edited) draft.corrections.typed[edited] = field.value;
      else if (name === "wanted") draft.corrections.wanted = checked;
      else if (answer) draft.answer(answer);
    }
    return this.#redraw();
  }

  async #create(): Promise<void> {
    // The GM confirms only what the preview has shown.
    if (this.#isStale) return;
    const { alwaysRoll, keepStray } = this.#switches;
    const ready = this.#wanted.filter(({ isWhole }) => isWhole);
    const data = ready.map((draft, at) =>
      actorData(draft.finished(), { alwaysRoll, stray: keepStray && at === 0 ? this.#stray : "" }),
    );
    const created = await Actor.createDocuments(data);
    const [first] = created;
    if (!first) return;
    const key = created.length === 1 ? "SHIELDS.Paste.CreatedOne" : "SHIELDS.Paste.Created";
    inform({ key, data: { name: first.name, count: created.length } });
    // The incomplete stay, to be finished or given up.
    for (const { corrections } of ready) corrections.wanted = false;
    this.#switches.keepStray = false;
    const isDone = this.#wanted.length === 0;
    if (isDone) this.retire();
    await (isDone ? this.close() : this.#redraw());
  }
}

export const openPasteWindow = () => theWindow(PasteWindow).open();
