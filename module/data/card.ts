import type { Card } from "../../src/attack/card.ts";
import { loadCard } from "../../src/attack/stored-card.ts";
import { type RowState, rowStateOf } from "../../src/attack/row-state.ts";
import { actorAt, victimOf } from "./actors.ts";
import { format, keyed, text } from "./fields.ts";

/** A row as it stands on this client. */
export interface LiveRow extends RowState {
  id: string;
  actor: Actor.Implementation | null;
}

const { ArrayField, ObjectField } = foundry.data.fields;

/** `src/attack/stored-card.ts` says what these hold. */
const cardSchema = () => ({
  format: format(),
  ruleset: new ObjectField(),
  participants: new ArrayField(new ObjectField()),
  weapons: new ArrayField(new ObjectField()),
  rows: keyed(),
});

export class CardModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof cardSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = cardSchema;

  declare private checked: Card | undefined;

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.checked = undefined;
  }

  /** Checked only when asked for, so that a long log costs nothing. Throws a refusal if it is malformed. */
  get card(): Card {
    return (this.checked ??= loadCard(this.parent.id, this));
  }

  liveRow(id: string): LiveRow {
    const uuid = this.card.rows[id]?.target?.uuid;
    const actor = uuid ? actorAt(uuid) : null;
    return { ...rowStateOf(this.card, id, victimOf(actor)), id, actor };
  }

  liveRows(): LiveRow[] {
    return Object.keys(this.card.rows)
      .sort()
      .map((id) => this.liveRow(id));
  }
}

const promptSchema = () => ({ format: format(), card: text(), victim: text() });

/** Puts a private card's questions to the victim's owners, without its dice. */
export class PromptModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof promptSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = promptSchema;
}

export const cardModelOf = (message: ChatMessage.Implementation | undefined): CardModel | undefined =>
  message?.system instanceof CardModel ? message.system : undefined;
