import { enqueue } from "../foundry/queue.ts";
import { type CardModel, cardModelOf, type LiveRow, readableRows } from "../data/card.ts";
import type { CheckModel } from "../data/check.ts";
import { hasUses, markUse } from "../data/uses.ts";

/** A message holds the use, charge or dose that it spent until all that it did is undone. */

type Spender = CardModel | CheckModel;

const wasUndone = ({ useUndone }: Spender, rows: LiveRow[]) =>
  useUndone || rows.some(({ history }) => history.some(({ act }) => act === "undo"));

const stands = (rows: LiveRow[]) => rows.some(({ settled }) => settled);

async function holdUse({ usedItem, parent: { id, author } }: Spender, holds: boolean): Promise<void> {
  const item = usedItem ? await fromUuid(usedItem).catch(() => null) : null;
  // Its author could name any item on a card.
  if (hasUses(item) && id && author && item.testUserPermission(author, "OWNER")) await markUse(item, id, holds);
}

/** Undoing every row gives the use back, and applying one again spends it again. */
export async function refundIfUndone(message: ChatMessage.Implementation): Promise<void> {
  const model = cardModelOf(message);
  if (!model?.usedItem) return;
  const rows = readableRows(message);
  if (wasUndone(model, rows)) await holdUse(model, stands(rows));
}

/** A use that has no row to undo: it was never applied, harmed nobody, or is only words for the GM to rule on. */
export function mayUndoUse(model: Spender): boolean {
  if (!game.user.isGM || !model.usedItem) return false;
  const rows = readableRows(model.parent);
  return !stands(rows) && !wasUndone(model, rows);
}

export const undoUse = (model: Spender): Promise<void> =>
  enqueue(async () => {
    if (!mayUndoUse(model)) return;
    await holdUse(model, false);
    // Written last, so that the button stays if the GM reloads halfway through.
    const changes: object = { system: { useUndone: true } };
    await model.parent.update(changes);
  });
