import { type RangeBand, rangeBandOf } from "../../../src/attack/situation.ts";
import { tokenOf } from "../../data/participants.ts";

/** The middle of each square that a token stands on, so that a giant is as near as its nearest foot. */
function placesOf(token: TokenDocument.Implementation, grid: foundry.grid.BaseGrid) {
  const squares = token.getOccupiedGridSpaceOffsets().map((offset) => grid.getCenterPoint(offset));
  const places = squares.length > 0 ? squares : [token.getCenterPoint()];
  return places.map(({ x, y }) => ({ x, y, elevation: token.elevation }));
}

export interface Range {
  /** As `35 ft`. */
  distance: string;
  band: RangeBand | "beyond" | "";
}

/** Null unless both have a token on the scene in view. */
export function measureRange(
  { system }: Item.OfType<"weapon">,
  attacker: Actor.Implementation,
  target: Actor.Implementation,
): Range | null {
  const [from, to] = [tokenOf(attacker), tokenOf(target)];
  const { grid, scene } = canvas;
  if (!canvas.ready || !grid || !from || !to || from.parent !== scene || to.parent !== scene) return null;
  const distances = placesOf(from, grid).flatMap((a) => placesOf(to, grid).map((b) => grid.measurePath([a, b], {})));
  const least = Math.round(Math.min(...distances.map(({ distance }) => distance)));
  return { distance: `${least} ${grid.units}`.trim(), band: rangeBandOf(least, system.ranges) };
}
