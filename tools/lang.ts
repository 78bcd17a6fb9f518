import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";

/** `lang/en/Card.json` holds the keys under `SHIELDS.Card`. Foundry reads one file for a language, so the build joins them. */
export async function readLanguage(language: string): Promise<object> {
  const sections: Record<string, unknown> = {};
  for (const file of await readdir(join("lang", language))) {
    sections[basename(file, ".json")] = JSON.parse(await readFile(join("lang", language, file), "utf8"));
  }
  const { TYPES, ...SHIELDS } = sections;
  return { TYPES, SHIELDS };
}

export async function writeLanguages(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const language of await readdir("lang")) {
    await writeFile(join(folder, `${language}.json`), JSON.stringify(await readLanguage(language), null, 2));
  }
}
