import type { Backdrop } from '../../contracts/backdrop';
import { clamp } from '../../terrain';

/** In symbol widths, as in map.css. */
export const PIECE_SIZES = {
  place: { across: 1.1, down: 1.1 },
  counter: { across: 1.08, down: 0.81 },
} as const;

/** The side of a place's symbol in pixels, before the player's own counter size. */
export function symbolSize(pixelsPerSquare: number): number {
  return clamp(0.75 * pixelsPerSquare, 26, 46);
}

/** The same on a given map, at the player's own counter size. */
export function symbolOn(backdrop: Backdrop, scale: number, counterSize: number): number {
  return backdrop.symbolSize?.(scale, counterSize) ?? symbolSize(scale) * counterSize;
}

/** Across an inch of a figure's base, in pixels: a little over life size, and large enough to read until far out. */
export function figureSize(pixelsPerInch: number, counterSize: number): number {
  const legible = clamp(2 * pixelsPerInch, Math.min(12, 3 * pixelsPerInch), 21);
  return Math.max(1.15 * pixelsPerInch, counterSize * legible);
}

/** The height of a place's name, in pixels. */
export function nameSize(pixelsPerSquare: number): number {
  return clamp(0.32 * pixelsPerSquare, 14, 20);
}
