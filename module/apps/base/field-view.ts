import { t } from "../../foundry/notify.ts";
import { FigureModel } from "../../data/figure.ts";

/** What `parts/field.hbs` needs to draw one labeled input. */
export interface FieldView {
  name: string;
  label: string;
  value: unknown;
  kind: "text" | "number" | "checkbox" | "select";
  /** What a blank stands for. */
  placeholder?: string | number | null;
  options?: { value: string; label: string; selected?: boolean }[];
  min?: number;
  max?: number;
  step?: number | "any";
  required?: boolean;
  wide?: boolean;
  hint?: string;
  /** What may be typed after a number, such as `gp`. */
  unit?: string;
}

const { BooleanField, NumberField } = foundry.data.fields;

export function optionsOf(values: readonly string[], label: (value: string) => string, blank?: string) {
  const options = values.map((value) => ({ value, label: label(value) }));
  return blank === undefined ? options : [{ value: "", label: blank }, ...options];
}

/** Options whose labels stand in `lang/` under one key. */
export const namedOptions = (values: readonly string[], key: string, blank?: string) =>
  optionsOf(values, (value) => t(`${key}.${value}`), blank);

/** A sixth of five pounds reads 0.83. A number that someone could have typed is left as it is. */
function readable(value: number): number {
  if (value === Number(value.toFixed(4))) return value;
  return Number(Math.abs(value) < 0.1 ? value.toPrecision(2) : value.toFixed(2));
}

/** An input for a path in a document's system data, with the bounds of its schema. */
export function fieldOf(document: { system: object }, path: string, extras: Partial<FieldView> = {}): FieldView {
  const { system } = document;
  const field = system instanceof foundry.abstract.DataModel ? system.schema.getField(path) : undefined;
  const stored = system instanceof FigureModel ? system.unmodified(path) : foundry.utils.getProperty(system, path);
  const value = Array.isArray(stored) ? stored.join(", ") : stored;
  const bounds = field instanceof NumberField && {
    kind: "number" as const,
    min: field.min,
    max: field.max,
    step: field.integer ? 1 : ("any" as const),
    required: !field.nullable,
  };
  return {
    name: `system.${path}`,
    label: extras.label ?? t(`SHIELDS.Field.${path}`),
    value: typeof value === "number" ? readable(value) : value,
    kind: field instanceof BooleanField ? "checkbox" : "text",
    ...bounds,
    ...extras,
    ...(extras.options && {
      kind: "select",
      options: extras.options.map((option) => ({ ...option, selected: option.value === value })),
    }),
  };
}
