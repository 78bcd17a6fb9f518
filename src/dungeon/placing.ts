import { range } from "../util/numbers.ts";

/** The most tokens that one encounter card places. */
export const MAX_PLACED = 400;

/** Whole squares, counted from the map's top left corner. */
export interface Square {
  column: number;
  row: number;
}

export interface Size {
  width: number;
  height: number;
}

type Area = Square & Size;

const squaresOf = ({ column, row, width, height }: Area): string[] =>
  range(0, height - 1).flatMap((down) => range(0, width - 1).map((across) => `${column + across},${row + down}`));

/** So many squares from the party, in whichever of the four directions has the most room. */
export function spotAway({ column, row }: Square, distance: number, { width, height }: Size): Square {
  const [right, below] = [width - 1 - column, height - 1 - row];
  const most = Math.max(right, below, column, row);
  const step = Math.min(distance, most);
  if (most === right || most === column) return { column: column + (most === right ? step : -step), row };
  return { column, row: row + (most === below ? step : -step) };
}

/** The squares of the map in ever wider rings about a spot. */
function* outwardFrom(spot: Square, map: Size): Generator<Square> {
  const reach = Math.max(map.width, map.height) + Math.abs(spot.column) + Math.abs(spot.row);
  for (let ring = 0; ring <= reach; ring++)
    for (const down of range(-ring, ring))
      for (const across of Math.abs(down) === ring ? range(-ring, ring) : [-ring, ring])
        yield { column: spot.column + across, row: spot.row + down };
}

/** A free place on the map for each size, as near to a spot as can be. Null if there is no room for them all. */
export function gather(sizes: Size[], spot: Square, taken: Area[], map: Size): Square[] | null {
  const full = new Set(taken.flatMap(squaresOf));
  const isFree = (area: Area) =>
    Math.min(area.column, area.row, map.width - area.column - area.width, map.height - area.row - area.height) >= 0 &&
    squaresOf(area).every((square) => !full.has(square));
  const places: Square[] = [];
  for (const size of sizes) {
    const before = places.length;
    for (const square of outwardFrom(spot, map)) {
      if (!isFree({ ...square, ...size })) continue;
      for (const key of squaresOf({ ...square, ...size })) full.add(key);
      places.push(square);
      break;
    }
    if (places.length === before) return null;
  }
  return places;
}

/** `Goblin 4` when there is a `Goblin 3`, or Foundry's own `Goblin (3)`. */
export function nextName(name: string, taken: string[]): string {
  const numbers = taken.map((other) =>
    other.startsWith(name) ? Number(/^ \(?(\d{1,6})\)?$/.exec(other.slice(name.length))?.[1] ?? 0) : 0,
  );
  return `${name} ${numbers.reduce((most, number) => Math.max(most, number), 0) + 1}`;
}
