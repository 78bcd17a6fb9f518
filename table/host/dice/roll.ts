import { asData, asList, getProperty, type Data } from "../../shared/objects.ts";
import { renderTemplate } from "../apps/handlebars.ts";
import { CONFIG, getDocumentClass } from "../config.ts";
import { applyMode, modeKey, readMode } from "../modes.ts";
import { refuseUnknown, Violation } from "../strict.ts";
import { askForFaces } from "./manual.ts";
import { Die, parseTerms, reviveTerm, sumOf, type RollTerm } from "./terms.ts";

export class Roll {
  static CHAT_TEMPLATE = "templates/dice/roll.hbs";

  data: Data;
  options: Data;
  terms: RollTerm[];
  _total?: number;
  _evaluated = false;

  constructor(formula: string, data: Data = {}, options: Data = {}) {
    if (typeof formula !== "string") throw new Violation("A Roll's formula must be a string.");
    this.data = data;
    this.options = options;
    this.terms = parseTerms(
      formula.replace(/@([\w.]+)/g, (_, path: string) => String(Number(getProperty(data, path) ?? 0))),
    );
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new (CONFIG.Dice.rolls[0] ?? Roll)(formula, data, options);
  }

  static validate(formula: string): boolean {
    try {
      return parseTerms(formula).length > 0;
    } catch {
      return false;
    }
  }

  get formula() {
    return this.terms
      .map((term) => term.formula)
      .join("")
      .trim();
  }
  get dice() {
    return this.terms.filter((term) => term instanceof Die);
  }
  get total() {
    return this._total;
  }
  get result() {
    return this.terms.map((term) => term.total).join(" ");
  }

  async evaluate(options: { allowInteractive?: boolean } = {}): Promise<this> {
    refuseUnknown("Roll#evaluate", options, ["allowInteractive"]);
    if (this._evaluated) throw new Violation(`The ${this.constructor.name} has already been evaluated.`);
    this._evaluated = true;
    const entered = options.allowInteractive === false ? [] : await askForFaces(this.dice);
    for (const die of this.dice) die._roll(entered);
    this._total = sumOf(this.terms);
    return this;
  }

  roll(options?: { allowInteractive?: boolean }) {
    return this.evaluate(options);
  }

  toJSON(): Data {
    const { options, formula, terms, total } = this;
    return { class: this.constructor.name, options, formula, terms, total, evaluated: this._evaluated };
  }

  static fromData(data: Data): Roll {
    const Class = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!Class) throw new Violation(`The roll class ${String(data.class)} is not in CONFIG.Dice.rolls.`);
    if (Class !== this) return Class.fromData(data);
    const roll = new this(String(data.formula), {}, asData(data.options));
    roll.terms = asList(JSON.parse(JSON.stringify(data.terms))).map(reviveTerm);
    return data.evaluated ? Object.assign(roll, { _total: data.total, _evaluated: true }) : roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as Data);
  }

  async _prepareChatRenderContext({
    flavor,
    isPrivate = false,
  }: { flavor?: string; isPrivate?: boolean } = {}): Promise<Data> {
    if (isPrivate) return { formula: "???", total: "?" };
    const faces = this.dice.flatMap((die) => die.values).join(", ");
    return { formula: this.formula, flavor: flavor ?? this.options.flavor, faces, total: this.total };
  }

  async render(options: { flavor?: string; isPrivate?: boolean; template?: string } = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate({ allowInteractive: !options.isPrivate });
    const template = options.template ?? (this.constructor as typeof Roll).CHAT_TEMPLATE;
    return renderTemplate(template, await this._prepareChatRenderContext(options));
  }

  async toMessage(message: Data = {}, options: Data = {}) {
    refuseUnknown("Roll#toMessage", options, ["create", modeKey()]);
    const mode = options[modeKey()] ?? undefined;
    if (!this._evaluated) await this.evaluate({ allowInteractive: readMode(mode) !== "blind" });
    const data = applyMode({ content: String(this.total), ...message, rolls: [this] }, mode);
    const Message = getDocumentClass("ChatMessage");
    return options.create === false ? new Message(data).toObject() : Message.create(data);
  }
}
