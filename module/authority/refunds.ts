import { cardModelOf, readableRows } from "../data/card.ts";
import { hasUses, markUse } from "../data/uses.ts";

/** Undoing all that a card did gives back the use or charge that it spent, and applying it again spends that again. */
export async function refundIfUndone(message: ChatMessage.Implementation): Promise<void> {
  const uuid = cardModelOf(message)?.usedItem;
  const item = uuid ? await fromUuid(uuid) : null;
  // Its author could name any item on a card.
  if (!hasUses(item) || !message.id || !message.author || !item.testUserPermission(message.author, "OWNER")) return;
  const rows = readableRows(message);
  const wasUndone = rows.some(({ history }) => history.some(({ act }) => act === "undo"));
  if (wasUndone)
    await markUse(
      item,
      message.id,
      rows.some(({ settled }) => settled),
    );
}
