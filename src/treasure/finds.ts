import type { Purse } from "../character/coin.ts";
import { type Amount, badFormula, type Token, tokensOf, type Vocabulary } from "./treasure-words.ts";

/** Reads what a text says there is to find: `2d6×100 gp, 25% 1d4 gems, a crown worth [[/r 1d6*1000]] gp`. */

export type Kind = "gem" | "jewelry" | "magic";

export interface Coin {
  coin: keyof Purse;
  amount: Amount;
}

type What =
  | ({ is: "coin" } & Coin)
  | { is: "link"; uuid: string }
  | { is: "kind"; kind: Kind }
  | { is: "valuable"; name: string; kind: Kind | null; worth: Coin }
  /** Anything else, which may be the name of an item or a table. */
  | { is: "words"; name: string };

export type Find = What & {
  /** In percent. */
  chance: number;
  count: Amount | null;
  /** Every monster of a band has this. */
  each: boolean;
};

/** We have neither platinum nor electrum, so they are changed at the book's rates. */
const RATES = { gp: ["gp", 1], sp: ["sp", 1], cp: ["cp", 1], pp: ["gp", 5], ep: ["sp", 5] } as const;
const rateOf = (token: Token | undefined) => Object.entries(RATES).find(([unit]) => unit === token?.is)?.[1];

const kindOf = ({ is }: Token): Kind | null => (is === "gem" || is === "jewelry" || is === "magic" ? is : null);

const textOf = (tokens: Token[]) => tokens.map(({ text }) => text).join(" ");

/** The `gold` of "2 gold rings" is no coin, nor that of "a gold ring". */
function coinAt(tokens: Token[], at: number): Coin | null {
  const [number, unit, next] = tokens.slice(at, at + 3);
  const rate = rateOf(unit);
  if (number?.is !== "amount" || !unit || !rate) return null;
  const isAdjective = unit.text.toLowerCase() !== unit.is && !unit.text.includes(" ") && next?.is === "word";
  return isAdjective ? null : { coin: rate[0], amount: { ...number.amount, times: number.amount.times * rate[1] } };
}

/** Throws a refusal for a formula that cannot be read. */
export function findsIn(text: string, vocabulary: Vocabulary): Find[] {
  const tokens = tokensOf(text, vocabulary);
  const finds: Find[] = [];
  let [chance, words]: [number, Token[]] = [100, []];
  let count: Extract<Token, { is: "amount" }> | null = null;
  const add = (what: What) => {
    finds.push({ ...what, chance, count: what.is === "coin" ? null : (count?.amount ?? null), each: false });
    [chance, words, count] = [100, [], null];
  };
  const endClause = () => {
    const kind = words.map(kindOf).at(-1);
    if (kind && count) add({ is: "kind", kind });
    else if (words.length > 0 || count) add({ is: "words", name: textOf(words) });
  };
  /** Words that lead up to something else do not use up its chance. */
  const setAside = () => {
    const before = chance;
    endClause();
    chance = before;
  };

  for (let at = 0, token = tokens[0]; token; token = tokens[++at]) {
    const [coin, worth] = [coinAt(tokens, at), token.is === "worth" && coinAt(tokens, at + 1)];
    const kind = kindOf(token);
    const isPriced = tokens.slice(at + 1, at + 3).some(({ is }) => is === "worth");
    if (coin) {
      setAside();
      add({ is: "coin", ...coin });
      at += 1;
    } else if (worth) {
      add({ is: "valuable", name: textOf(words), kind: words.map(kindOf).findLast(Boolean) ?? null, worth });
      at += tokens[at + 3]?.is === "each" ? 3 : 2;
    } else if (token.is === "link") {
      if (words.length > 0) setAside();
      add({ is: "link", uuid: token.uuid });
    } else if (kind && count && words.length < 3 && !isPriced) add({ is: "kind", kind });
    else if (token.is === "amount") {
      setAside();
      count = token;
    } else if (token.is === "chance") {
      endClause();
      chance = token.percent;
    } else if (token.is === "stop" || token.is === "and") {
      if (tokens[at + 1]?.is !== "worth") endClause();
    } else if (token.is === "each" && words.length === 0) Object.assign(finds.at(-1) ?? {}, { each: true });
    else if (token.is !== "times" || words.length > 0) {
      const isStrayUnit = rateOf(token) && token.text.toLowerCase() === token.is;
      const before = [...(count && !count.isWord ? [count] : []), ...words.slice(-1)];
      if (isStrayUnit && /\d/.test(textOf(before))) throw badFormula(textOf([...before, token]));
      words.push(token);
    }
  }
  endClause();
  return finds;
}
