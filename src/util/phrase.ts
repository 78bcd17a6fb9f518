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
