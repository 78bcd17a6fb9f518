import { targetedTokens } from "../../data/participants.ts";

/** Tokens that were already targeted when the latest card came or was aimed, and so were targeted for something else. */
let leftovers = new WeakSet<Token.Implementation>();

export function noteLeftoverTargets(): void {
  leftovers = new WeakSet(targetedTokens());
}

export const hasLeftoverTarget = (): boolean => targetedTokens().some((token) => leftovers.has(token));
