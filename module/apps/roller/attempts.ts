import { CharacterDice } from "../../actions/character/character-dice.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";

/** A user's rolls since they last made a character. The count is kept on the user, so that a reload does not reset it. */

let latest: CharacterDice | null = null;

export const timesRolled = (): number => game.user.getFlag(SYSTEM_ID, "characterRolls") ?? 0;

export async function rollAgain(): Promise<CharacterDice> {
  latest = await CharacterDice.roll();
  await game.user.setFlag(SYSTEM_ID, "characterRolls", timesRolled() + 1);
  return latest;
}

/** The dice that were showing when the roller was closed, or else new ones. */
export const currentDice = async (): Promise<CharacterDice> => latest ?? rollAgain();

export async function forgetAttempts(): Promise<void> {
  latest = null;
  await game.user.setFlag(SYSTEM_ID, "characterRolls", 0);
}
