export const SAVES = ["death", "wands", "stone", "breath", "spells"] as const;
export type Save = (typeof SAVES)[number];
export type Saves = Record<Save, number>;

/** The d20 rolls needed from `level` up. */
export interface SaveBand extends Saves {
  level: number;
}

/** Monsters and classless folk save on these too. */
export const FIGHTER_SAVES: SaveBand[] = [
  { level: 1, death: 12, wands: 13, stone: 14, breath: 15, spells: 16 },
  { level: 4, death: 10, wands: 11, stone: 12, breath: 13, spells: 14 },
  { level: 7, death: 8, wands: 9, stone: 10, breath: 10, spells: 12 },
  { level: 10, death: 6, wands: 7, stone: 8, breath: 8, spells: 10 },
  { level: 13, death: 4, wands: 5, stone: 5, breath: 5, spells: 8 },
];

export function savesAt(bands: readonly SaveBand[], level: number): Saves {
  const rising = bands.toSorted((a, b) => a.level - b.level);
  const band = rising.findLast((each) => each.level <= level) ?? rising[0];
  if (!band) return savesAt(FIGHTER_SAVES, level);
  const { level: _level, ...saves } = band;
  return saves;
}
