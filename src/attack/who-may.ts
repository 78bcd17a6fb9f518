import type { Command } from "./command.ts";
import type { RowState, Stage } from "./row-state.ts";

/** Which commands a row is open to, and from whom. A card shows its buttons by this, and `decide` enforces it. */

export interface Sender {
  isGM: boolean;
  ownsVictim: boolean;
}

const at =
  (...stages: Stage[]) =>
  ({ stage }: RowState) =>
    stages.includes(stage);
const always = () => true;
const never = () => false;

/** Until a spell is applied, the GM can change what came of its saves. */
export const mayDecideAgain = ({ row, saves, settled }: RowState): boolean =>
  row.kind === "power" && saves !== undefined && !settled;

/** When each command is due, and when the victim's owners may give it as well as a GM. */
export const COMMAND_RULES: Record<Command["type"], Record<"due" | "owner", (state: RowState) => boolean>> = {
  aim: { owner: never, due: at("untargeted") },
  splinter: { owner: always, due: at("shield") },
  decline: { owner: always, due: at("shield") },
  apply: { owner: never, due: at("shield", "ready") },
  save: { owner: always, due: at("save") },
  resist: { owner: at("resist"), due: (state) => state.stage === "resist" || mayDecideAgain(state) },
  undo: { owner: ({ undoes }) => undoes === "decline", due: ({ undoes }) => undoes !== null },
};

export function mayGive(type: Command["type"], state: RowState, { isGM, ownsVictim }: Sender): boolean {
  return isGM || (ownsVictim && COMMAND_RULES[type].owner(state));
}
