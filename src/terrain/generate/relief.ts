import { createNoise2D } from 'simplex-noise';
import type { Random } from '../../engine';
import { boxOf } from '../grid/grid';
import { type Grid, type Square, squaresOf } from '../grid/numbering';

/** A figure for every square of a map. */
export type Field = (square: Square) => number;

/** From about -1 to 1, in masses some `span` squares across. */
export function noiseField(grid: Grid, random: Random, span: number): Field {
  const noise = createNoise2D(() => random.fraction());
  // The noise is always 0 at its origin, which would make every map's corner alike.
  const offset = random.fraction() * 100;
  return (square) => {
    const { left, top } = boxOf(grid, square);
    const [x, y] = [left / span + offset, top / span];
    return 0.75 * noise(x, y) + 0.25 * noise(x * 2.3 + 40, y * 2.3);
  };
}

/** Each square's rank in height, from 0 for the lowest to just under 1 for the highest. */
export function raiseRelief(grid: Grid, random: Random): Field {
  const swell = noiseField(grid, random, 12);
  const folds = createNoise2D(() => random.fraction());
  // Hills lie in ranges, so the folds are drawn out along one slanting grain.
  const slant = (random.between(0, 1) * 2 - 1) * (0.3 + random.fraction() * 0.6);
  const squares = squaresOf(grid);
  const heights = squares.map((square) => {
    const { left: x, top: y } = boxOf(grid, square);
    return swell(square) + 0.7 * folds((x + slant * y) / 20 + 7, (y - slant * x) / 8 + 3);
  });
  const ranks = new Float64Array(squares.length);
  ranked(squares, (square) => heights[square] ?? 0).forEach((square, rank) => {
    ranks[square] = 1 - (rank + 1) / squares.length;
  });
  return (square) => ranks[square] ?? 0;
}

/** Highest first. */
export function ranked(squares: readonly Square[], field: Field): Square[] {
  return squares
    .map((square) => ({ square, value: field(square) }))
    .sort((a, b) => b.value - a.value || a.square - b.square)
    .map(({ square }) => square);
}
