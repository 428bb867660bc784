import { columnOf, type Grid, rowOf, type Square } from '../grid/numbering';

export type Terrain = 'clear' | 'forest' | 'rough' | 'lake';

/** The land itself. It never changes in play, so caches may be keyed by the object. */
export interface Ground extends Grid {
  /** A string for each row, north first, with a letter of TERRAIN_LETTERS for each square. */
  terrain: string[];
  /** Runs of neighbouring squares. A road over a river makes a ford. */
  roads: Square[][];
  /** Runs of squares from source to mouth, joined by their sides so that none can be slipped past. */
  rivers: Square[][];
}

export const TERRAIN_LETTERS: Record<Terrain, string> = {
  clear: '.',
  forest: 'f',
  rough: '^',
  lake: '~',
};

const TERRAIN_OF_LETTER: Record<string, Terrain> = { f: 'forest', '^': 'rough', '~': 'lake' };

export function terrainAt(ground: Ground, square: Square): Terrain {
  const letter = ground.terrain[rowOf(ground, square)]?.[columnOf(ground, square)] ?? '';
  return TERRAIN_OF_LETTER[letter] ?? 'clear';
}
