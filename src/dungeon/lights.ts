import * as v from "valibot";
import { clamp } from "../util/numbers.ts";
import { count } from "../util/schemas.ts";
import { SECONDS_IN } from "../util/time.ts";

const TURN = SECONDS_IN.turns;

/** In feet, for a torch and a lantern alike. */
export const USUAL_RADIUS = 30;

export const StoredLight = v.object({
  id: v.string(),
  name: v.string(),
  /** `uuid` is there for the actor of an unlinked token, which its id does not find. */
  bearer: v.object({ id: v.string(), name: v.string(), uuid: v.optional(v.string()) }),
  turns: count,
  /** Turns, counting one that has begun. */
  left: count,
  burning: v.boolean(),
  radius: v.optional(count, USUAL_RADIUS),
  /** It burns in an item, such as a lantern, and goes wherever that does. */
  inLamp: v.optional(v.boolean(), false),
  /** When it burns out, on the world clock. While it is out, when it would have. */
  endsAt: v.optional(v.number()),
  /** When it was last put out. */
  outAt: v.optional(v.number()),
});
export type StoredLight = v.InferOutput<typeof StoredLight>;

export type Light = StoredLight & { endsAt: number; outAt: number };

/** A light at a time on the world clock, with its own times moved by `shift`. It is never more than whole. */
export function burnedTo(light: StoredLight, time: number, shift = 0): Light {
  const endsAt = light.endsAt === undefined ? time + light.left * TURN : light.endsAt + shift;
  const outAt = light.outAt === undefined ? time : light.outAt + shift;
  const left = clamp(Math.ceil((endsAt - (light.burning ? time : outAt)) / TURN), 0, light.turns);
  return { ...light, left, endsAt, outAt };
}

export const kindle = (light: Omit<StoredLight, "left" | "burning">, time: number): Light =>
  burnedTo({ ...light, left: light.turns, burning: true }, time);

/** A light that is put out keeps what it has left, to the second. */
export function setBurning(light: Light, burning: boolean, time: number): Light {
  if (light.burning === burning) return light;
  const seconds = Math.min(light.endsAt - (light.burning ? time : light.outAt), light.turns * TURN);
  return { ...light, burning, endsAt: time + seconds, outAt: time };
}
