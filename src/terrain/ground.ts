import { plainly } from '../engine/typed-numbers';

/** Squares are numbered along the rows from the north-west corner: `y * width + x`. */
export type Square = number;

export type Terrain = 'clear' | 'forest' | 'rough' | 'lake';

export interface Grid {
  width: number;
  height: number;
}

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

/** Sides before corners. This is the fixed order that settles ties between routes. */
const STEPS = [
  { east: 0, south: -1 },
  { east: 1, south: 0 },
  { east: 0, south: 1 },
  { east: -1, south: 0 },
  { east: 1, south: -1 },
  { east: 1, south: 1 },
  { east: -1, south: 1 },
  { east: -1, south: -1 },
];

export function xOf(grid: Grid, square: Square): number {
  return square % grid.width;
}

export function yOf(grid: Grid, square: Square): number {
  return Math.floor(square / grid.width);
}

export function squareAt(grid: Grid, x: number, y: number): Square {
  return y * grid.width + x;
}

export function terrainAt(ground: Ground, square: Square): Terrain {
  const letter = ground.terrain[yOf(ground, square)]?.[xOf(ground, square)] ?? '';
  return TERRAIN_OF_LETTER[letter] ?? 'clear';
}

export function neighboursOf(grid: Grid, square: Square): Square[] {
  const neighbours: Square[] = [];
  const column = xOf(grid, square);
  const row = yOf(grid, square);
  for (const { east, south } of STEPS) {
    const x = column + east;
    const y = row + south;
    if (x >= 0 && y >= 0 && x < grid.width && y < grid.height) {
      neighbours.push(squareAt(grid, x, y));
    }
  }
  return neighbours;
}

export function isDiagonal(grid: Grid, from: Square, to: Square): boolean {
  const east = xOf(grid, to) - xOf(grid, from);
  return east !== 0 && east !== to - from;
}

/** The straight line, squared: a whole number, so it compares alike in every browser. */
export function distanceSquared(grid: Grid, from: Square, to: Square): number {
  const east = xOf(grid, from) - xOf(grid, to);
  const south = yOf(grid, from) - yOf(grid, to);
  return east * east + south * south;
}

/** The nearest by straight line. Of several as near, the first. */
export function nearest<Thing extends { square: Square }>(
  grid: Grid,
  from: Square,
  things: readonly Thing[],
): Thing | undefined {
  let found: Thing | undefined;
  let least = Infinity;
  for (const thing of things) {
    const distance = distanceSquared(grid, from, thing.square);
    if (distance < least) {
      found = thing;
      least = distance;
    }
  }
  return found;
}

/** A to Z, then AA, AB and so on. */
export function columnLetters(x: number): string {
  const letter = String.fromCharCode(65 + (x % 26));
  return x < 26 ? letter : columnLetters(Math.floor(x / 26) - 1) + letter;
}

export function gridReference(grid: Grid, square: Square): string {
  return `${columnLetters(xOf(grid, square))}${yOf(grid, square) + 1}`;
}

/** The square for a reference as a player would type it, such as "f7". */
export function squareNamed(grid: Grid, typed: string): Square | undefined {
  const [, letters, row] = /^([A-Z]+)\s*(\d+)$/.exec(plainly(typed).toUpperCase()) ?? [];
  const x = Array.from({ length: grid.width }, (_, column) => columnLetters(column)).indexOf(
    letters ?? '',
  );
  const y = Number(row) - 1;
  return x >= 0 && y >= 0 && y < grid.height ? squareAt(grid, x, y) : undefined;
}
