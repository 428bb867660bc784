import { sidesOf } from '../grid/grid';
import type { Grid, Square } from '../grid/numbering';

/** The square that scores highest, or the first of several. A score of -Infinity rules one out. */
export function best(
  squares: Iterable<Square>,
  score: (square: Square) => number,
): Square | undefined {
  let found: Square | undefined;
  let highest = -Infinity;
  for (const square of squares) {
    const value = score(square);
    if (value > highest) {
      found = square;
      highest = value;
    }
  }
  return found;
}

/** Spreads a patch by its sides, best square first, until it is of this size or hemmed in. */
export function growPatch(
  grid: Grid,
  start: readonly Square[],
  size: number,
  score: (square: Square) => number,
): Square[] {
  const patch = [...start];
  while (patch.length < size) {
    const fringe = new Set(patch.flatMap((square) => sidesOf(grid, square)));
    const next = best(fringe, (square) => (patch.includes(square) ? -Infinity : score(square)));
    if (next === undefined) break;
    patch.push(next);
  }
  return patch;
}
