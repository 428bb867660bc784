import {
  between,
  clamp,
  type Fit,
  type Grid,
  middleOf,
  onPicture,
  outlineOf,
  type Point,
  type Square,
} from '../../../../terrain';
import { byteAt, type Raster } from './raster';

// How well a grid lies on the lines that a picture has.

export type Pair<Thing> = [Thing, Thing];

/** In shades of 255. Lines that are fainter than this are not there. */
export const FAINTEST = 8;
/** No one point counts for more, so that a printed number is not taken for a line. */
const PLAINEST = 50;

/** Where a grid's lines should be: points on the sides of its cells, each with the way across the side. */
export function probesOf(grid: Grid, cells: readonly Square[]): Pair<Point>[] {
  return cells.flatMap((cell) => {
    const middle = middleOf(grid, cell);
    return outlineOf(grid, cell).flatMap((corner, index, all) => {
      const next = all[(index + 1) % all.length] ?? corner;
      const side = between(corner, next, 0.5);
      return [0.2, 0.5, 0.8].map((share): Pair<Point> => [
        between(corner, next, share),
        { x: 2 * (side.x - middle.x), y: 2 * (side.y - middle.y) },
      ]);
    });
  });
}

/** The green of a point, or NaN off the picture. */
function shadeAt(raster: Raster, x: number, y: number): number {
  const byte = byteAt(raster, x, y);
  return byte === undefined ? NaN : (raster.data[byte + 1] ?? 0);
}

function capped(difference: number): number {
  return clamp(difference || 0, -PLAINEST, PLAINEST);
}

/** How much darker or lighter the picture is along those lines than just beside them. */
export function contrastOf(
  raster: Raster,
  fit: Fit,
  probes: readonly Pair<Point>[],
  breadth = 0.035,
): number {
  const upright = { ...fit, left: 0, top: 0 };
  const east = onPicture(upright, { x: 1, y: 0 });
  const south = onPicture(upright, { x: 0, y: 1 });
  let darker = 0;
  let lighter = 0;
  for (const { 0: at, 1: way } of probes) {
    const x = fit.left + at.x * east.x + at.y * south.x;
    const y = fit.top + at.x * east.y + at.y * south.y;
    const across = way.x * east.x + way.y * south.x;
    const down = way.x * east.y + way.y * south.y;
    // A line differs from both its sides. The edge of a wood, or the paper beside a line, differs from one.
    const before = shadeAt(raster, x - 0.1 * across, y - 0.1 * down);
    const after = shadeAt(raster, x + 0.1 * across, y + 0.1 * down);
    const near = shadeAt(raster, x - breadth * across, y - breadth * down);
    const on = shadeAt(raster, x, y);
    const far = shadeAt(raster, x + breadth * across, y + breadth * down);
    darker += capped(Math.min(before, after) - Math.min(near, on, far));
    lighter += capped(Math.max(near, on, far) - Math.max(before, after));
  }
  return Math.max(darker, lighter) / probes.length;
}
