/** Words for a person, as a key in `lang/` and the values for its `{placeholders}`. The rules hold no English. */
export interface Phrase {
  key: string;
  data?: Record<string, string | number>;
}

/** Input or a request that we turn down. The phrase names the cause. */
export class Refusal extends Error {
  readonly phrase: Phrase;

  constructor(key: string, data: Phrase["data"] = {}) {
    super(key);
    this.phrase = { key, data };
  }
}

/** For what is only shown, and may be left out if it is refused. */
export function orElse<Result, Other>(work: () => Result, other: Other): Result | Other {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return other;
    throw error;
  }
}

const LITERAL = "=";

/** Stands in for a key where the words are a user's own, as in a house method's labels. */
export const literal = (text: string): string => LITERAL + text;

/** A literal's own text, or what `lookUp` gives for a key. Keys with spaces between them are sentences in a row. */
export function wordsFor(key: string, lookUp: (key: string) => string): string {
  return key.startsWith(LITERAL) ? key.slice(LITERAL.length) : key.split(" ").map(lookUp).join(" ");
}
