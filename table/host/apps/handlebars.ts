import Handlebars from "handlebars";
import { asData, isData, type Data } from "../../shared/objects.ts";
import { COMPILE_OPTIONS, PRECOMPILED_URL } from "../../shared/templates.ts";
import { h } from "../dom.ts";
import { i18n } from "../i18n.ts";
import { refuseUnknown, Violation } from "../strict.ts";

export { Handlebars };

const CORE_TEMPLATES: Record<string, string> = {
  "templates/dice/roll.hbs": `<div class="dice-roll">{{#if flavor}}<div class="dice-flavor">{{flavor}}</div>{{/if}}
    <div class="dice-result"><div class="dice-formula">{{formula}}</div><div class="dice-tooltip">{{faces}}</div>
    <div class="dice-total">{{total}}</div></div></div>`,
};

const templates = new Map<string, Promise<Handlebars.TemplateDelegate>>();

let precompiled: Record<string, () => TemplateSpecification> = {};
let lastRead: Promise<unknown> = Promise.resolve();

/** A precompiled template is kept back for a trip to the server, so that whatever races with its arrival still does. */
const TRIP_MS = 20;

export async function loadPrecompiled(): Promise<void> {
  precompiled = ((await import(/* @vite-ignore */ PRECOMPILED_URL)) as { default: typeof precompiled }).default;
}

async function fetchTemplate(path: string): Promise<Handlebars.TemplateDelegate> {
  const specification = precompiled[path];
  if (specification) {
    await new Promise((arrive) => setTimeout(arrive, TRIP_MS));
    return Handlebars.template(specification());
  }
  const response = path in CORE_TEMPLATES ? new Response(CORE_TEMPLATES[path]) : await fetch(path);
  if (!response.ok) throw new Violation(`There is no template ${path}.`);
  return Handlebars.compile(await response.text(), COMPILE_OPTIONS);
}

/** Templates arrive in the order asked for, so partials that a system requests in `init` come before any card. */
function read(path: string): Promise<Handlebars.TemplateDelegate> {
  const arrival = Promise.all([fetchTemplate(path), lastRead]).then(([template]) => template);
  lastRead = arrival.catch(() => {});
  return arrival;
}

/** A template that has been loaded is also a partial, under its path or the id given. */
export async function getTemplate(path: string, id = path): Promise<Handlebars.TemplateDelegate> {
  const loading = templates.get(path) ?? read(path);
  templates.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>) {
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, Array.isArray(paths) ? path : id)));
}

export async function renderTemplate(path: string, context: object = {}): Promise<string> {
  const template = await getTemplate(path);
  try {
    return template(context, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
  } catch (error) {
    throw new Violation(`${path}: ${String(error)}`);
  }
}

type Options = { hash: Data };

function selectOptions(choices: object, { hash }: Options) {
  refuseUnknown("selectOptions", hash, ["selected", "blank", "localize", "valueAttr", "labelAttr"]);
  const { valueAttr = "value", labelAttr = "label" } = hash as Record<string, string>;
  const selected = (hash.selected instanceof Set ? [...hash.selected] : [hash.selected].flat()).map(String);
  const entries = Object.entries(choices).map(([key, choice]: [string, unknown]) =>
    isData(choice)
      ? [valueAttr in choice ? String(choice[valueAttr]) : key, String(choice[labelAttr])]
      : [key, String(choice)],
  );
  if (typeof hash.blank === "string") entries.unshift(["", hash.blank]);
  const options = entries.map(([value = "", label = ""]) =>
    h("option", { value, selected: selected.includes(value) }, hash.localize ? i18n.localize(label) : label),
  );
  return new Handlebars.SafeString(options.map((option) => option.outerHTML).join(""));
}

function numberFormat(value: unknown, { hash }: Options) {
  const digits = Number(value).toFixed(Number(hash.decimals ?? 0));
  return hash.sign && Number(value) >= 0 ? `+${digits}` : digits;
}

const operands = (args: unknown[]) => args.slice(0, -1);

Handlebars.registerHelper({
  localize: (key: unknown, { hash }: Options) => {
    const text = key instanceof Handlebars.SafeString ? key.toString() : (key as string);
    return Object.keys(hash).length > 0 ? i18n.format(text, hash) : i18n.localize(text);
  },
  // Its result is not escaped, so users' text must never pass through it.
  concat: (...args: unknown[]) => new Handlebars.SafeString(operands(args).join("")),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  object: (options: Options) => asData(options.hash),
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  not: (value: unknown) => !value,
  and: (...args: unknown[]) => operands(args).every(Boolean),
  or: (...args: unknown[]) => operands(args).some(Boolean),
  selectOptions,
  numberFormat,
});
