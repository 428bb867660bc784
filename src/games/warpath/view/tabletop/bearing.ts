import { type Grid, middleOf, type Square } from '../../../../terrain';

const POINTS = 'east south-east south south-west west north-west north north-east'.split(' ');

/** Which way one square lies from another, to the nearest of eight points. */
export function bearingOf(grid: Grid, from: Square, to: Square): string {
  const [here, there] = [middleOf(grid, from), middleOf(grid, to)];
  const eighths = Math.round(Math.atan2(there.y - here.y, there.x - here.x) / (Math.PI / 4));
  return POINTS.at(eighths) ?? '';
}
