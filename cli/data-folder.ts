import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { Refusal } from "../src/util/phrase.ts";

export interface Computer {
  platform: string;
  home: string;
  env: Record<string, string | undefined>;
}

const isFolder = (path: string) => existsSync(path) && statSync(path).isDirectory();

function usualFolders({ platform, home, env }: Computer): string[] {
  if (platform === "win32") return [join(env.LOCALAPPDATA ?? join(home, "AppData", "Local"), "FoundryVTT")];
  if (platform === "darwin") return [join(home, "Library", "Application Support", "FoundryVTT")];
  const parents = [env.XDG_DATA_HOME, join(home, ".local", "share"), home];
  return parents.flatMap((parent) => (parent ? join(parent, "FoundryVTT") : []));
}

/** Foundry leaves its options behind when the user moves the data, and they name the new place. */
function movedTo(folder: string): string | undefined {
  const file = join(folder, "Config", "options.json");
  if (!existsSync(file)) return undefined;
  try {
    const { dataPath } = JSON.parse(new TextDecoder().decode(readFileSync(file))) as { dataPath?: string | null };
    return dataPath ? resolve(folder, dataPath) : undefined;
  } catch (error) {
    throw new Refusal("SHIELDS.Install.BadOptions", { file, cause: (error as Error).message });
  }
}

function dataWithin(folder: string): string {
  if (!isFolder(folder)) throw new Refusal("SHIELDS.Install.NoSuchFolder", { folder });
  const names = readdirSync(folder);
  if (names.includes("Data")) return join(folder, "Data");
  if (basename(folder) === "Data" || names.includes("systems")) return folder;
  // Foundry accepts an empty folder as a new home for its data.
  if (names.length === 0 || names.includes("Config")) return join(folder, "Data");
  throw new Refusal("SHIELDS.Install.NotFoundry", { folder });
}

/** Foundry's `Data` folder. A folder that was named outright and holds data wins over what its options say. */
export function findDataFolder(given: string | undefined, computer: Computer): string {
  if (given === "") throw new Refusal("SHIELDS.Install.BlankFolder");
  const named = given ?? computer.env.FOUNDRY_VTT_DATA_PATH;
  if (named) {
    const folder = resolve(named.replace(/^~(?=$|[\\/])/, () => computer.home));
    return dataWithin(isFolder(join(folder, "Data")) ? folder : (movedTo(folder) ?? folder));
  }
  const usual = usualFolders(computer);
  const folder = usual.find(isFolder);
  if (!folder) throw new Refusal("SHIELDS.Install.NotFound", { folders: usual.join(", ") });
  return dataWithin(movedTo(folder) ?? folder);
}
