import type { Order } from "../../../src/attack/command.ts";
import { requireGm } from "../../authority/requests.ts";
import type { CardModel, LiveRow } from "../../data/card.ts";
import { animate } from "../../dice/animate.ts";
import { evaluated } from "../../dice/throw.ts";
import { audienceOf, viewersOf } from "../../messages/viewers.ts";
import { sum } from "../../../src/util/numbers.ts";

/** Throws every save of these rows in one roll, and gives each row's order. */
export async function rollSaves(model: CardModel, rows: LiveRow[]): Promise<(row: LiveRow) => Order> {
  requireGm();
  const countIn = (some: LiveRow[]) => sum(some.map(({ harm }) => harm.saving.length));
  const roll = await evaluated(new Roll(`${countIn(rows)}d20`), { blind: false });
  // Whoever saves sees the dice, even if the card was rolled in private.
  void animate([roll], [...new Set([...viewersOf(audienceOf(model.parent), model.parent.author), game.user])]);
  const faces = roll.dice.flatMap(({ results }) => results.map(({ result }) => result));
  return (row) => {
    const from = countIn(rows.slice(0, rows.indexOf(row)));
    return { type: "resist", saves: faces.slice(from, from + row.harm.saving.length) };
  };
}
