import { literal } from "../../util/phrase.ts";
import type { Definition, Formula } from "./definition.ts";
import { type Expression, factsFrom } from "./expression.ts";
import { checkFormula, needing, type Vocabulary } from "./formula.ts";
import { Mistake, type Place } from "./mistake.ts";
import { NAMES, SHORT_NAMES } from "./names.ts";
import type { Wording } from "./program.ts";
import type { Rows } from "./tables.ts";

const NAME = /^\p{L}[\p{L}\d_]{0,39}$/u;
const RESERVED = /^(?:and|or|as|true|false|null|this|self|prototype|attacker|defender|rules)$/i;
export const PLACEHOLDER = /\{([\p{L}\d_.]+)\}/gu;

/** The names that a rule has defined so far. Its own come before the system's, so that new ones of ours break no rule. */
export class Names implements Vocabulary {
  readonly values = new Map<string, Expression>();
  readonly pools = new Map<string, Expression>();
  readonly tables = new Map<string, Rows>();
  readonly wordings = new Map<string, Wording>();
  readonly reads = new Set<string>();
  readonly definition: Definition;
  /** A built-in method's words are keys in `lang/`. A house method's are its own text. */
  readonly builtIn: boolean;
  /** Whom `self` stands for, while a stat's default is being checked. */
  self: string | null = null;

  constructor(definition: Definition, builtIn: boolean) {
    this.definition = definition;
    this.builtIn = builtIn;
  }

  /** Throws a mistake unless the name can be given to something new. */
  claim(name: string, place: Place, owner = ""): void {
    if (!NAME.test(name)) throw new Mistake(place, "BadName", { text: name });
    if (RESERVED.test(name) || name in Object.prototype) throw new Mistake(place, "Reserved", { text: name });
    if (this.values.has(owner + name) || this.tables.has(owner + name))
      throw new Mistake(place, "Taken", { text: name });
  }

  define(name: string, formula: Expression, label: string | undefined): Expression {
    const { type, options, pools, secret, place } = formula;
    const value: Expression = { type, options, pools, secret, place, label, kind: "value", name, formula };
    this.values.set(name, value);
    return value;
  }

  valueNamed(written: string, place: Place): Expression {
    const name = this.self ? written.replace(/^self\./, `${this.self}.`) : written;
    const own = this.values.get(name);
    if (own && name.includes(".")) this.reads.add(name);
    if (own) return own;
    const full = Object.hasOwn(SHORT_NAMES, name) ? String(SHORT_NAMES[name]) : name;
    const known = NAMES.get(full);
    if (!known) throw this.unknown(written, place);
    this.reads.add(full);
    const { options, secret = false, term, terms } = known;
    return {
      ...factsFrom([], place),
      type: options ? "text" : "number",
      options,
      secret,
      label: term ? `SHIELDS.Term.${term}` : literal(written),
      kind: "given",
      terms,
      read(blow) {
        const value = known.read(blow);
        return typeof value === "string" ? value : Number(value) + 0;
      },
    };
  }

  private unknown(text: string, place: Place): Mistake {
    if (this.tables.has(text)) return new Mistake(place, "BareTable", { text });
    if (/^(?:d\d+|weapon)$/i.test(text)) return new Mistake(place, "DiceInFormula", { text });
    const defines = (step: object) =>
      Object.entries(step).some(([part, name]) => name === text && /^(?:roll|let|ask|as|rest)$/.test(part));
    if (this.definition.steps?.some(defines)) return new Mistake(place, "TooEarly", { text });
    const names = [...this.values.keys(), ...Object.keys(SHORT_NAMES), ...NAMES.keys()];
    const letters = (name: string) => [...new Set(name.toLowerCase())].sort().join("");
    const near = names.find(
      (name) => letters(name) === letters(text) || name.startsWith(text) || name.endsWith(`.${text}`),
    );
    if (near) return new Mistake(place, "NearName", { text, near });
    return new Mistake(
      place,
      [...NAMES.values()].some(({ options }) => options?.includes(text)) ? "Unquoted" : "UnknownName",
      { text },
    );
  }

  formula(formula: Formula, place: Place): Expression {
    return checkFormula(formula, this, place);
  }

  number(formula: Formula, place: Place): Expression {
    const checked = this.formula(formula, place);
    const dice = checked.options?.find((text) => /^\d*d\d/i.test(text));
    if (dice) throw new Mistake(place, "DiceAsText", { text: dice });
    return needing("number", checked, place);
  }

  wording(text: string, place: Place): Wording {
    const names = [...text.matchAll(PLACEHOLDER)].map(([, name = ""]) => name);
    return { text, values: Object.fromEntries(names.map((name) => [name, this.valueNamed(name, place)])) };
  }

  label(text: string, place: Place): string {
    const label = this.builtIn ? text : literal(text);
    this.wordings.set(label, this.wording(label, place));
    return label;
  }

  /** The label that the rule gives to a name, if it gives one. */
  labelOf(name: string): string | undefined {
    const text = labelIn(this.definition, name);
    return text === undefined || this.builtIn ? text : literal(text);
  }
}

export const labelIn = ({ labels = {} }: Definition, name: string): string | undefined =>
  Object.hasOwn(labels, name) ? labels[name] : undefined;

/** `hitPlace` as `Hit place`, for what has no label. */
export function spelledOut(name: string): string {
  const words = name.replace(/(?<=\p{Ll})\p{Lu}/gu, (letter) => ` ${letter.toLowerCase()}`).replaceAll("_", " ");
  return literal(words.charAt(0).toUpperCase() + words.slice(1));
}
