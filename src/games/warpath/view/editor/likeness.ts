import { sum, sumOf } from '../../../../engine';
import {
  type Fit,
  type Grid,
  middleOf,
  onPicture,
  type Square,
  squaresOf,
} from '../../../../terrain';
import { bestOf } from '../..';
import { byteAt, type Raster } from './raster';

// Finds the cells of a picture that look like a given one.

/** The ends are left out, since there lie grid lines, printed numbers and specks. */
const QUANTILES = [0.2, 0.35, 0.5, 0.65, 0.8];
const SAMPLES_ACROSS = 15;
/** Clear of a cell's sides, though the grid fits a little badly. */
const RADIUS = 0.4;

/** For each cell: how its lightness, its redness and its yellowness are spread. */
export function swatchesOf(raster: Raster, grid: Grid, fit: Fit): number[][] {
  const across = grid.width * grid.height > 5000 ? 7 : SAMPLES_ACROSS;
  const steps = Array.from(
    { length: across },
    (_, step) => RADIUS * ((2 * step) / (across - 1) - 1),
  );
  const spots = steps
    .flatMap((x) => steps.map((y) => ({ x, y })))
    .filter(({ x, y }) => Math.hypot(x, y) <= RADIUS)
    .map((spot) => onPicture({ ...fit, left: 0, top: 0 }, spot));
  const channels = [0, 1, 2].map(() => new Float32Array(spots.length));
  return squaresOf(grid).map((square) => {
    const middle = onPicture(fit, middleOf(grid, square));
    spots.forEach(({ x, y }, index) => {
      const byte = byteAt(raster, middle.x + x, middle.y + y) ?? -4;
      const [red = 0, green = 0, blue = 0] = [0, 1, 2].map((part) => raster.data[byte + part]);
      // Lightness counts for less, since a scan is seldom evenly lit.
      [(red + green + blue) / 6, red - green, (red + green) / 2 - blue].forEach((value, channel) =>
        channels[channel]?.set([value], index),
      );
    });
    return channels.flatMap((values) => {
      const sorted = values.toSorted();
      return QUANTILES.map((share) => sorted[Math.floor(share * sorted.length)] ?? 0);
    });
  });
}

function rankedBy(
  swatches: readonly number[][],
  model: readonly number[],
): { square: Square; gap: number }[] {
  return swatches
    .map((swatch, square) => ({
      square,
      gap: Math.sqrt(
        sum(swatch.map((value, index) => (value - (model[index] ?? 0)) ** 2)) / swatch.length,
      ),
    }))
    .toSorted((a, b) => a.gap - b.gap);
}

export interface Likeness {
  /** Every cell, the most alike first. */
  ranked: Square[];
  /** How many of them seem to be of its kind. */
  count: number;
}

export function cellsLike(swatches: readonly number[][], square: Square): Likeness {
  let ranked = rankedBy(swatches, swatches[square] ?? []);
  let count = Math.min(5, ranked.length);
  // The cell that was clicked may be an odd one of its kind, so the model becomes the mean of those found.
  for (let pass = 0; pass < 3; pass++) {
    const kind = ranked.slice(0, count).map((one) => swatches[one.square] ?? []);
    ranked = rankedBy(
      swatches,
      (kind[0] ?? []).map((_, index) => sumOf(kind, (swatch) => swatch[index] ?? 0) / kind.length),
    );
    // The kind ends where the gaps grow fastest.
    const gaps = ranked.map(({ gap }) => gap + 3);
    const reach = Math.ceil(gaps.length / 100);
    const rise = (from: number, by: number): number => (gaps[from + by] ?? 0) / (gaps[from] ?? 1);
    const edge = bestOf([...gaps.keys()], (index) => rise(index, reach)) ?? 0;
    count =
      1 +
      (bestOf(
        Array.from({ length: reach }, (_, step) => edge + step),
        (index) => rise(index, 1),
      ) ?? edge);
  }
  return {
    ranked: [square, ...ranked.map((one) => one.square).filter((other) => other !== square)],
    count,
  };
}
