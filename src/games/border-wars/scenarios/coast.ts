import type { Random } from '../../../engine';
import {
  depthInland,
  type Grid,
  type Landscape,
  middleOf,
  noiseField,
  raiseRelief,
  ranked,
  runRivers,
  sidesOf,
  type Square,
  squaresOf,
} from '../../../terrain';

const LAND_SHARE = 0.61;
/** The land falls away towards the edge of the map, so that no coast runs straight along it. */
const SHELF = [1, 0.32, 0.12, 0.04];

/** One mass of land, with gulfs and capes, that nowhere touches the edge of the map. */
export function raiseLand(grid: Grid, random: Random): Square[] {
  const gulfs = noiseField(grid, random, grid.width / 3.2);
  const coves = noiseField(grid, random, 4);
  const squares = squaresOf(grid);
  const inner = squares.filter((square) => depthInland(grid, square) > 0);
  const highest = ranked(inner, (square) => {
    const { x, y } = middleOf(grid, square);
    const east = (2 * x) / grid.width - 1;
    const south = (2 * y) / grid.height - 1;
    const out = east * east + south * south - 0.5 * east * east * south * south;
    const shelf = SHELF[depthInland(grid, square)] ?? 0;
    return 0.85 * gulfs(square) + 0.36 * coves(square) - out - shelf;
  }).slice(0, Math.round(squares.length * LAND_SHARE));
  const dry = new Set(highest);
  const mainland = joinedTo(grid, highest[0] ?? 0, (square) => dry.has(square));
  const sea = joinedTo(grid, 0, (square) => !mainland.has(square));
  return squares.filter((square) => !sea.has(square));
}

function joinedTo(grid: Grid, start: Square, isAlike: (square: Square) => boolean): Set<Square> {
  const joined = new Set([start]);
  for (const square of joined) {
    for (const side of sidesOf(grid, square)) if (isAlike(side)) joined.add(side);
  }
  return joined;
}

/** Hills that stand back from the shore, and rivers from them. The sea is the landscape's lake. */
export function waterLand(grid: Grid, land: readonly Square[], random: Random): Landscape {
  const dry = new Set(land);
  const sea = new Set(squaresOf(grid).filter((square) => !dry.has(square)));
  const inland = new Map([...sea].map((square) => [square, 0]));
  for (const [square, depth] of inland) {
    for (const side of sidesOf(grid, square)) if (!inland.has(side)) inland.set(side, depth + 1);
  }
  const relief = raiseRelief(grid, random);
  const crags = noiseField(grid, random, 5);
  const heights = new Map(
    ranked(
      land,
      (square) => relief(square) + 0.5 * crags(square) + 0.1 * Math.min(5, inland.get(square) ?? 0),
    ).map((square, rank) => [square, 1 - (rank + 1) / land.length]),
  );
  const elevation = (square: Square): number => heights.get(square) ?? 0;
  return { ...grid, elevation, lakes: sea, rivers: runRivers(grid, elevation, sea, random, 1.5) };
}
