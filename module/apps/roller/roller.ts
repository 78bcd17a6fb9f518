import { Refusal } from "../../../src/util/phrase.ts";
import { CARRIED } from "../../data/character.ts";
import { attempt } from "../../foundry/notify.ts";
import { template } from "../../foundry/system.ts";
import { type Field, ShieldsWindow, windowActions } from "../base/window.ts";
import { everyItem } from "../../actions/character/catalog.ts";
import { type Character, characters, isBlank } from "../../actions/character/character.ts";
import { enlist, type Good, Luck, type Recruit, recruitOf } from "../../actions/character/recruit.ts";
import { primeOf, rollerView } from "./roller-view.ts";

const ID = "shields-roller";

interface Offer {
  classes: Item.OfType<"class">[];
  goods: Good[];
  /** The character to fill in, where none is to be created. */
  blank: Character | undefined;
}

/** Fresh dice, shown as the class that they suit best. */
async function throwFor({ classes, goods }: Offer): Promise<Recruit> {
  const luck = await Luck.throw();
  const [best] = classes.toSorted((a, b) => luck.abilities[primeOf(b)] - luck.abilities[primeOf(a)]);
  if (!best) throw new Refusal("SHIELDS.Roller.NoClasses");
  return recruitOf(luck, best, goods);
}

class Roller extends ShieldsWindow {
  static override DEFAULT_OPTIONS: typeof ShieldsWindow.DEFAULT_OPTIONS = {
    id: ID,
    tag: "form",
    classes: ["shields-roller"],
    window: { title: "SHIELDS.Roller.Title", icon: "fa-solid fa-dice" },
    position: { width: 620, height: "auto" },
    form: { handler: Roller.#submit },
    actions: windowActions<Roller>({ reroll: (roller) => roller.#reroll() }),
  };

  /** The name is a part of its own, so that nothing redraws it. */
  static override PARTS = {
    dice: { template: template("roller/dice") },
    preview: { template: template("roller/preview") },
    name: { template: template("roller/name") },
  };

  readonly offer: Offer;
  #recruit: Recruit;
  #throws = 1;

  constructor(offer: Offer, recruit: Recruit) {
    super();
    this.offer = offer;
    this.#recruit = recruit;
  }

  protected override view(): object {
    const { classes, blank } = this.offer;
    return { ...rollerView(this.#recruit, classes), blank: blank?.name };
  }

  protected override async onChange({ name, value }: Field): Promise<void> {
    const calling = name === "calling" && this.offer.classes[Number(value)];
    if (!calling) return;
    this.#recruit = await recruitOf(this.#recruit.luck, calling, this.offer.goods);
    await this.render({ parts: ["preview"] });
  }

  async #reroll(): Promise<void> {
    this.#recruit = await throwFor(this.offer);
    this.#throws += 1;
    await this.render({ parts: ["dice", "preview"] });
  }

  async #create(name: string): Promise<void> {
    if (!name) throw new Refusal("SHIELDS.Roller.NoName");
    const actor = await enlist(this.#recruit, name, this.#throws, this.offer.blank);
    if (!actor) return;
    await this.close();
    await actor.sheet?.render(true);
  }

  static async #submit(
    this: Roller,
    _event: Event,
    _form: HTMLFormElement,
    { object: { name } }: { object: Record<string, unknown> },
  ): Promise<void> {
    await attempt(() => this.once(() => this.#create(typeof name === "string" ? name.trim() : "")));
  }
}

/** Someone who may not create actors rolls into a blank character that they own. */
function blankToFill(): Character | undefined {
  if (game.user.can("ACTOR_CREATE")) return undefined;
  const blank = characters().find((each) => each.isOwner && isBlank(each));
  if (!blank) throw new Refusal("SHIELDS.Roller.MayNotCreate");
  return blank;
}

export async function openRoller(blank = blankToFill()): Promise<void> {
  const open = foundry.applications.instances.get(ID);
  if (open instanceof Roller && open.offer.blank === blank) {
    await open.render({ force: true, parts: ["preview"] });
    return;
  }
  const [classes, goods] = await Promise.all([everyItem(["class"]), everyItem(CARRIED)]);
  const offer = { classes, goods, blank };
  const roller = new Roller(offer, await throwFor(offer));
  await foundry.applications.instances.get(ID)?.close();
  await roller.open();
}
