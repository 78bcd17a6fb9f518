import { type Phrase, Refusal, wordsFor } from "../../src/util/phrase.ts";

/** The words for a key in `lang/`, or a literal's own. They are plain text, to be escaped wherever they meet HTML. */
export function t(key: string, data?: Phrase["data"]): string {
  const values = data && Object.fromEntries(Object.entries(data).map(([name, value]) => [name, String(value)]));
  return wordsFor(key, (each) => (values ? game.i18n.format(each, values) : game.i18n.localize(each)));
}

export const say = ({ key, data }: Phrase): string => t(key, data);

// A notification is HTML, and may hold a name that a user typed.
const asHtml = (phrase: Phrase) => foundry.utils.escapeHTML(say(phrase));

export function warn(phrase: Phrase): void {
  ui.notifications.warn(asHtml(phrase));
}

export function inform(phrase: Phrase): void {
  ui.notifications.info(asHtml(phrase));
}

/** Does what a user asked for, and tells them why if it is refused. Gives null in that case. */
export async function attempt<Result>(action: () => Result | Promise<Result>): Promise<Result | null> {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    warn(error.phrase);
    return null;
  }
}

/** A value, or the refusal that stood in its way, for whatever must be drawn either way. */
export function orRefusal<Result>(work: () => Result): Result | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
