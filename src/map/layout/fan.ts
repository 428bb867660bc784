import type { Point } from '../../terrain';

/** In symbol widths. A little more than a counter's size, so that each can be clicked. */
const ACROSS = 1.1;
const DOWN = 0.82;
const IN_A_ROW = 3;
const ABOVE_A_PLACE = 0.8;

/** Where each of several counters in a square stands: about its middle, or above a place's symbol. */
export function fanOut(count: number, hasPlace: boolean): Point[] {
  const width = count === 4 ? 2 : Math.max(IN_A_ROW, Math.ceil(Math.sqrt(count)));
  const rows = Math.ceil(count / width);
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / width);
    const inRow = Math.min(width, count - row * width);
    return {
      x: ((index % width) - (inRow - 1) / 2) * ACROSS,
      y: hasPlace ? -ABOVE_A_PLACE - row * DOWN : (row - (rows - 1) / 2) * DOWN,
    };
  });
}
