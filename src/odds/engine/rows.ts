/** One of the ways that dice can fall, as far as anything still to be worked out can tell them apart. */
export interface Row<Values> {
  values: Values;
  weight: bigint;
}

/** Each row has `weight` chances in `total`. */
export interface Rows<Values> {
  rows: Row<Values>[];
  total: bigint;
}

/** Adds a row, or its weight to the row that has the same key. */
export function gather<Values>(rows: Map<unknown, Row<Values>>, key: unknown, values: Values, weight: bigint): void {
  const known = rows.get(key);
  if (known) known.weight += weight;
  else rows.set(key, { values, weight });
}

export const keyOfNumbers = (numbers: readonly number[]): unknown =>
  numbers.length === 1 ? numbers[0] : numbers.join();
