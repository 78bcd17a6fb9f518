import * as v from "valibot";
import { key, MAX_VITALITY, whole } from "../util/schemas.ts";
import { Dice, Target } from "./card.ts";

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
  v.object({ ...about, type: v.literal("aim"), target: Target, dice: Dice }),
]);
export type Command = v.InferOutput<typeof Command>;

/** A command before it is addressed to a row. */
export type Order<C = Command> = C extends unknown ? Omit<C, keyof typeof about> : never;
