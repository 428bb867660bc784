import type { LatLngTuple } from 'leaflet';
import { type Grid, type Square, xOf, yOf } from '../terrain/ground';

/** The middle of a square. On the map a square is one unit, so 2 ** zoom pixels across. */
export function centreOf(grid: Grid, square: Square): LatLngTuple {
  return [-(yOf(grid, square) + 0.5), xOf(grid, square) + 0.5];
}
