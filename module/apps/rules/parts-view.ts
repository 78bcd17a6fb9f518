import { ARMOR_TYPES, type ArmorRow } from "../../../src/ruleset/armor-types.ts";
import { allMethods, methodNamed, uses } from "../../../src/methods/registry.ts";
import { optionsOffered, rulingsRead } from "../../../src/house-rules/editing.ts";
import { presetNamed } from "../../../src/house-rules/presets.ts";
import {
  columnsOf,
  HITS_SCALES,
  INITIATIVE_RULES,
  type Ruleset,
  SHIELD_RULES,
  TRACKS,
  ZERO_RULES,
} from "../../../src/ruleset/ruleset.ts";
import { t } from "../../foundry/notify.ts";
import { columnName, methodName } from "../../world/words.ts";

/** The controls for a ruleset's parts. Each is named by its path in the ruleset. */

const CHOICES = {
  track: TRACKS,
  hitsScale: HITS_SCALES,
  shield: SHIELD_RULES,
  atZero: ZERO_RULES,
  initiative: INITIATIVE_RULES,
};

function choiceView(name: keyof typeof CHOICES, ruleset: Ruleset) {
  const words = `SHIELDS.Rules.Choice.${name}`;
  return {
    name,
    label: t(`SHIELDS.Rules.Field.${name}`),
    hint: t(`${words}.${ruleset[name]}.Hint`),
    choices: CHOICES[name].map((value) => ({
      value,
      label: t(`${name === "track" ? "SHIELDS.Track" : words}.${value}.Name`),
      chosen: value === ruleset[name],
    })),
  };
}

/** One number, or one for each armor type. A field that was left blank holds NaN. */
function numberView(name: string, label: string, value: number | ArmorRow) {
  const shown = (number: number) => (Number.isNaN(number) ? "" : number);
  if (typeof value === "number") return { name, label, cells: [{ name, label, heading: "", value: shown(value) }] };
  const cells = ARMOR_TYPES.map((type) => {
    const heading = t(`SHIELDS.ArmorType.${type}`);
    const full = t("SHIELDS.Rules.OfArmor", { field: label, armor: heading });
    return { name: `${name}.${type}`, label: full, heading, value: shown(value[type]) };
  });
  return { name, label, cells };
}

function columnsView(ruleset: Ruleset) {
  return columnsOf(ruleset).map((id) => {
    const added = !ARMOR_TYPES.some((type) => type === id);
    const usual = added ? "" : t(`SHIELDS.ArmorType.${id}`);
    const name = usual || columnName(id, ruleset) || id;
    return {
      id,
      name: `columns.${id}`,
      label: t("SHIELDS.Rules.Column.NameOf", { name }),
      value: ruleset.columns[id],
      usual,
      remove: added && t("SHIELDS.Rules.Column.Remove", { name }),
    };
  });
}

export function partsView(ruleset: Ruleset) {
  const { strings, scales = {} } = methodNamed(ruleset.method);
  const { track } = ruleset;
  return {
    methods: allMethods().map(({ id }) => ({ id, name: methodName({ method: id }), chosen: id === ruleset.method })),
    // A preset tells its own method's rule in the heading.
    methodRule: ruleset.method !== presetNamed(ruleset.preset).method && t(`${strings}.Rule`),
    numbers: Object.entries(ruleset.numbers).map(([name, value]) =>
      numberView(`numbers.${name}`, t(`${strings}.Numbers.${name}`), value),
    ),
    scales: Object.keys(scales).map((id) => ({ id, name: t(`${strings}.Scales.${id}`) })),
    options: optionsOffered(ruleset).map((name) => ({
      name: `options.${name}`,
      label: t(`SHIELDS.Rules.Option.${name}.Name`),
      hint: t(`SHIELDS.Rules.Option.${name}.Hint`),
      on: ruleset.options[name],
    })),
    track: choiceView("track", ruleset),
    hitsScale: track === "hits" && choiceView("hitsScale", ruleset),
    perDie:
      track === "points"
        ? [numberView("pointsPerDie", t("SHIELDS.Rules.Field.pointsPerDie"), ruleset.pointsPerDie)]
        : [],
    atZero: choiceView("atZero", ruleset),
    fight: [choiceView("shield", ruleset), choiceView("initiative", ruleset)],
    columns: uses(ruleset, "charts") ? columnsView(ruleset) : [],
    rulings: rulingsRead(ruleset).map((name) =>
      numberView(`rulings.${name}`, t(`SHIELDS.Rules.Ruling.${name}`), ruleset.rulings[name]),
    ),
  };
}

/** What the screen calls the part at a path. */
export function labelAt(path: string, ruleset: Ruleset): string | undefined {
  const { numbers, perDie, rulings, columns } = partsView(ruleset);
  const rows = [...numbers, ...perDie, ...rulings];
  return [...rows.flatMap(({ cells }) => cells), ...rows, ...columns].find(({ name }) => name === path)?.label;
}
