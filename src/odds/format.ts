/** Rounds halves up: 0.175 is a hair less as a double, and would otherwise go down. */
export const decimal = (value: number, places = 2): string =>
  value === Infinity ? "∞" : (value * (1 + 1e-14)).toFixed(places);

/** Rounding never turns what can happen into "never", nor what can fail into "always". */
export function percent(chance: number, places = 1): string {
  const step = 10 ** -places;
  const shown = Number(decimal(chance * 100, places));
  if (shown === 0 && chance > 0) return `<${step.toFixed(places)}%`;
  // A sum of doubles can fall this far short of a certainty.
  if (shown === 100 && chance < 1 - 1e-12) return `>${(100 - step).toFixed(places)}%`;
  return `${shown.toFixed(places)}%`;
}
