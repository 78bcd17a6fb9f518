import { refuseUnknown, Violation } from "./strict.ts";

export interface GridData {
  size: number;
  type: number;
  distance: number;
  units: string;
  diagonals: number;
}

/** A place in pixels with its elevation in the scene's units, or a square by its row, column and level. */
export type Place = { x: number; y: number; elevation?: number } | { i: number; j: number; k?: number };

export const GRID_TYPES = { GRIDLESS: 0, SQUARE: 1 };
export const GRID_DIAGONALS = {
  EQUIDISTANT: 0,
  EXACT: 1,
  APPROXIMATE: 2,
  RECTILINEAR: 3,
  ALTERNATING_1: 4,
  ALTERNATING_2: 5,
};

/** What so many diagonal steps cost beyond as many straight ones, in the order of GRID_DIAGONALS. */
const SURCHARGES = [
  () => 0,
  (steps: number) => steps * (Math.SQRT2 - 1),
  (steps: number) => steps / 2,
  (steps: number) => steps,
  (steps: number) => Math.floor(steps / 2),
  (steps: number) => Math.ceil(steps / 2),
];

/** A scene's grid: squares, or none. */
export class Grid {
  declare readonly size: number;
  declare readonly type: number;
  declare readonly distance: number;
  declare readonly units: string;
  declare readonly diagonals: number;

  constructor(data: GridData) {
    Object.assign(this, data);
  }

  get isGridless() {
    return this.type === GRID_TYPES.GRIDLESS;
  }

  /** Rows, columns and levels from the origin. On a square grid, a place counts as the square that it is in. */
  #inSquares(place: Place): [number, number, number] {
    if ("i" in place) return [place.i, place.j, place.k ?? 0];
    if (!Number.isFinite(place.x + place.y)) throw new Violation("A place on the grid needs an x and a y.");
    const snap = (squares: number) => (this.isGridless ? squares : Math.floor(squares));
    return [snap(place.y / this.size), snap(place.x / this.size), snap((place.elevation ?? 0) / this.distance)];
  }

  getOffset(place: Place) {
    const [i, j] = this.#inSquares(place);
    return { i: Math.floor(i), j: Math.floor(j) };
  }

  getCenterPoint(place: Place) {
    const { i, j } = this.getOffset(place);
    return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
  }

  measurePath(waypoints: Place[], options: object = {}) {
    refuseUnknown("measurePath", options, []);
    const points = waypoints.map((place) => this.#inSquares(place));
    const total = { straight: 0, spaces: 0, diagonals: 0 };
    for (const [at, to] of points.slice(1).entries()) {
      const sides = to.map((squares, axis) => Math.abs(squares - (points[at]?.[axis] ?? 0)));
      const [longest = 0, second = 0] = sides.toSorted((a, b) => b - a);
      total.straight += Math.hypot(...sides);
      total.spaces += longest;
      total.diagonals += second;
    }
    if (this.isGridless) return { distance: total.straight * this.distance, spaces: 0 };
    const squares = total.spaces + (SURCHARGES[this.diagonals]?.(total.diagonals) ?? 0);
    return { distance: squares * this.distance, spaces: total.spaces };
  }
}
