import { FUNCTIONS, READINGS } from "./functions.ts";
import { BLOW_NAMES, FIGURE_NAMES, SHORT_NAMES, SIDES } from "./names.ts";

/** All that a formula may use, for the Workshop and the manual to list. `usage` and `meaning` are keys in `lang/`. */

export const FUNCTION_REFERENCE = Object.keys({ ...READINGS, ...FUNCTIONS }).map((name) => ({
  name,
  readsDice: Object.hasOwn(READINGS, name),
  usage: `SHIELDS.Language.Function.${name}.Usage`,
  meaning: `SHIELDS.Language.Function.${name}.Meaning`,
}));

const ofFigure = (name: string) => `SHIELDS.Language.Name.figure.${name}`;

export const NAME_REFERENCE = [
  ...Object.entries(SHORT_NAMES).map(([name, full]) => ({ name, meaning: ofFigure(full.replace(/^\w+\./, "")) })),
  ...Object.keys(BLOW_NAMES).map((name) => ({ name, meaning: `SHIELDS.Language.Name.${name}` })),
  ...SIDES.flatMap((side) =>
    Object.keys(FIGURE_NAMES).map((name) => ({ name: `${side}.${name}`, meaning: ofFigure(name) })),
  ),
];
