import { DEFAULT_TOKEN } from "../config.ts";
import { ObjectField, SchemaField } from "../data/fields.ts";
import { BooleanField, NumberField } from "../data/scalars.ts";
import { session } from "../session.ts";
import { image, integer, text } from "./schema.ts";

const number = (initial: number) => new NumberField({ required: true, nullable: false, min: 0, initial });
const optionalText = () => text({ nullable: true, initial: null });

const light = () =>
  new SchemaField({
    dim: number(0),
    bright: number(0),
    angle: number(360),
    color: optionalText(),
    alpha: number(0.5),
    animation: new SchemaField({ type: optionalText(), speed: integer(5), intensity: integer(5) }),
  });

const sight = () =>
  new SchemaField({
    enabled: new BooleanField(),
    range: new NumberField({ required: true, min: 0, initial: 0 }),
    visionMode: text({ initial: "basic" }),
  });

/** What an actor's prototype token and a placed token share. */
export function prototypeFields() {
  const bar = (initial: string | null) => new SchemaField({ attribute: text({ nullable: true, initial }) });
  return {
    name: text(),
    actorLink: new BooleanField(),
    appendNumber: new BooleanField(),
    disposition: integer(-1),
    displayName: integer(),
    displayBars: integer(),
    width: new NumberField({ initial: 1 }),
    height: new NumberField({ initial: 1 }),
    texture: new SchemaField({ src: image(DEFAULT_TOKEN) }),
    lockRotation: new BooleanField(),
    rotation: number(0),
    sight: sight(),
    light: light(),
    bar1: bar(session.manifest.primaryTokenAttribute ?? null),
    bar2: bar(null),
    flags: new ObjectField(),
  };
}
