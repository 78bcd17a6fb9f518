import * as v from "valibot";
import { key, MAX_VITALITY, whole } from "../util/schemas.ts";
import { Dice, Target } from "./card.ts";
import { MAX_POWERS } from "../figure/power.ts";

const about = { id: key, row: key, stamp: v.string() };

/** Its sender rolls whatever dice a command needs and sends them along, so running it twice gives the same writes. */
export const Command = v.variant("type", [
  v.object({ ...about, type: v.picklist(["splinter", "decline", "undo"]) }),
  v.object({
    ...about,
    type: v.literal("apply"),
    amount: v.union([v.picklist(["full", "half", "double"]), whole(0, MAX_VITALITY)]),
  }),
  v.object({ ...about, type: v.literal("save"), die: whole(1, 20) }),
  /** The saves against a row's powers: for each a d20, or the GM's word that it is made or failed. */
  v.object({
    ...about,
    type: v.literal("resist"),
    saves: v.pipe(v.array(v.union([whole(1, 20), v.boolean()])), v.maxLength(2 * MAX_POWERS)),
  }),
  v.object({ ...about, type: v.literal("aim"), target: Target, dice: Dice }),
]);
export type Command = v.InferOutput<typeof Command>;

/** A command before it is addressed to a row. */
export type Order<C = Command> = C extends unknown ? Omit<C, keyof typeof about> : never;
