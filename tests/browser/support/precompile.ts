import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import Handlebars from "handlebars";
import { COMPILE_OPTIONS } from "../../../table/shared/templates.ts";

/** A system's templates as one ES module, keyed by the paths that the system asks for. */
export function precompileTemplates(system: string): string {
  const read = (file: string) => readFileSync(join(system, file), "utf8");
  const { id } = JSON.parse(read("system.json"));
  const entries = readdirSync(system, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".hbs"))
    .map((file) => {
      const path = `systems/${id}/${file.replaceAll(sep, "/")}`;
      try {
        // Its types say that this is an object, but it is the source of one.
        const source = Handlebars.precompile(read(file), COMPILE_OPTIONS) as string;
        return `${JSON.stringify(path)}: () => (${source})`;
      } catch (cause) {
        throw new Error(`${file} cannot be compiled.`, { cause });
      }
    });
  return `export default {${entries.join(",\n")}};`;
}
