import type { Arrival } from "../../../src/importing/imported.ts";
import { fileTooLarge, holdsActors, LARGEST_FILE, readArrivals } from "../../../src/importing/read.ts";
import { type Phrase, Refusal } from "../../../src/util/phrase.ts";
import { say } from "../../foundry/notify.ts";

interface Opened {
  actors: Arrival[];
  /** Stat blocks, which go to the box as if they had been pasted. */
  texts: string[];
  refusals: Phrase[];
}

/** A file that is refused does not hold up the others. */
export async function openFiles(files: File[]): Promise<Opened> {
  const opened: Opened = { actors: [], texts: [], refusals: [] };
  for (const file of files) {
    try {
      if (file.size > LARGEST_FILE) throw fileTooLarge();
      const text = await file.text();
      const { monsters, warnings } = readArrivals(text, file.name);
      if (warnings[0]) throw new Refusal(warnings[0].key, warnings[0].data);
      if (holdsActors(text, file.name)) opened.actors = opened.actors.concat(monsters);
      else opened.texts.push(text);
    } catch (error) {
      // A folder, or a file that has gone since it was chosen, fails with a DOMException.
      if (!(error instanceof Refusal || error instanceof DOMException)) throw error;
      const cause = error instanceof Refusal ? say(error.phrase) : error.message;
      opened.refusals.push({ key: "SHIELDS.Paste.NotRead", data: { file: file.name, cause } });
    }
  }
  return opened;
}
