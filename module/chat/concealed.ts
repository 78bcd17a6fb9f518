import type { Row } from "../../src/attack/card.ts";

/** Of an unidentified item, a card tells players what happened and never why. */

/** The weapon or item behind the row is unidentified. */
export function hidesCause(row: Row): boolean {
  const cause = row.kind === "attack" ? row.weapon : row.kind === "power" ? row : undefined;
  return !game.user.isGM && cause?.unidentified === true;
}

/** That, or either party wears something unidentified. Any sum or reason could give it away. */
export function hidesWorkings(row: Row): boolean {
  const parties = [row.target, row.kind === "attack" ? row.attacker : null];
  return hidesCause(row) || (!game.user.isGM && parties.some((party) => party?.figure.unidentified));
}
