import { formatFormula, parseFormula } from "../util/formula.ts";
import { Refusal } from "../util/phrase.ts";
import { plainNotation } from "../util/typed-text.ts";

/** Splits the text of a treasure into amounts, links and words. */

export const TERMS = [
  "gp",
  "sp",
  "cp",
  "pp",
  "ep",
  "gem",
  "jewelry",
  "magic",
  "worth",
  "each",
  "and",
  "times",
] as const;
export type Term = (typeof TERMS)[number];

/** The ways to write each term, and each number from one up, in the user's language. */
export type Vocabulary = Record<Term, string[]> & { numbers: string[][] };

/** A formula for the dice roller, or none, and what to multiply it by. */
export interface Amount {
  dice: string | null;
  times: number;
}

export type Token = { text: string } & (
  | { is: "amount"; amount: Amount; isWord: boolean }
  | { is: "chance"; percent: number }
  | { is: "link"; uuid: string }
  | { is: Term | "word" | "stop" }
);

export const MAX_TEXT = 10_000;
const MAX_DICE = 999;

const NUMBER = String.raw`\d{1,3}(?:,\d{3})+|\d+`;
const DICE = String.raw`\d*d\d+(?: ?[+-] ?\d+(?![\dd]))?|\d+-\d+`;

export const badFormula = (text: string) => new Refusal("SHIELDS.Treasure.BadFormula", { text: text.trim() });

const numberOf = (text: string) => Number(text.replaceAll(",", ""));

function checked(dice: string, text: string): string {
  const isTooMany = [...dice.matchAll(/(\d+) ?d/gi)].some(([, count]) => Number(count) > MAX_DICE);
  if (isTooMany) throw new Refusal("SHIELDS.Treasure.TooManyDice", { text, limit: MAX_DICE });
  if (!dice.trim() || /d0+(?!\d)/i.test(dice)) throw badFormula(text);
  return dice.trim();
}

function typedDice(text: string): string {
  const plain = plainNotation(text);
  if (plain.includes("d")) return checked(plain.replace(/^d/, "1d"), text);
  const range = parseFormula(plain);
  if (!range) throw badFormula(text);
  return formatFormula(range);
}

function patternFor(spellings: string[]): RegExp {
  const escaped = spellings.map((each) => each.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  const known = escaped.sort((a, b) => b.length - a.length).join("|");
  const kinds = [
    String.raw`\[\[(?:/[a-z]+ )?(?<inline>[^\]#]*)(?:#[^\]]*)?\]\](?:\{[^}]*\})?`,
    String.raw`@UUID\[(?<uuid>[^\]]*)\](?:\{[^}]*\})?`,
    String.raw`(?<percent>\d{1,3}) ?%:?`,
    String.raw`(?:\((?<grouped>${DICE})\)|(?<dice>${DICE})|(?<number>${NUMBER}))(?: ?[x×*] ?(?<times>${NUMBER}))?` +
      String.raw`(?=$|[ ;:)]|[.,](?!\d)|(?:${known})(?![\p{L}\d]))`,
    String.raw`(?<known>${known})(?![\p{L}\d'’-])`,
    String.raw`(?<stop>[.,;:!?()])`,
    String.raw`(?:\d[.,]\d|[^ .,;:!?()[@])+|\S`,
  ];
  return new RegExp(kinds.join("|"), "giu");
}

export function tokensOf(typed: string, vocabulary: Vocabulary): Token[] {
  if (typed.length > MAX_TEXT) throw new Refusal("SHIELDS.Treasure.TooLong", { limit: MAX_TEXT });
  const plain = typed
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/(?<=\d ?)[\p{Pd}−]/gu, "-")
    .replace(/[^\S\n]+/g, " ")
    .replaceAll("\n", " ; ");
  const pattern = patternFor([...TERMS.flatMap((term) => vocabulary[term]), ...vocabulary.numbers.flat()]);
  return Array.from(plain.matchAll(pattern), ({ 0: text, groups = {} }): Token => {
    const { inline, uuid, percent, grouped, dice = grouped, number, times = "1", known, stop } = groups;
    const amount = (formula: string | null, by: number): Token => ({
      text,
      is: "amount",
      amount: { dice: formula, times: by },
      isWord: known !== undefined,
    });
    if (inline !== undefined) return amount(checked(inline, text), 1);
    if (uuid !== undefined) return { text, is: "link", uuid };
    if (percent) return { text, is: "chance", percent: Number(percent) };
    if (dice) return amount(typedDice(dice), numberOf(times));
    if (number) return amount(null, numberOf(number) * numberOf(times));
    const isSpelled = (spellings: string[]) => spellings.includes(known?.toLowerCase() ?? "");
    const count = vocabulary.numbers.findIndex(isSpelled) + 1;
    if (count > 0) return amount(null, count);
    return { text, is: TERMS.find((term) => isSpelled(vocabulary[term])) ?? (stop ? "stop" : "word") };
  });
}
