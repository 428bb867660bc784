import type { Box, Framed, Square } from '../terrain';

export interface TilePainter {
  /** Paints part of a map at `scale` pixels a square. The box is in whole pixels at that scale. */
  (pixels: Box, scale: number): HTMLCanvasElement;
  /** In squares: the names that it paints, for counters to keep off. */
  lettered?: readonly Box[];
}

/** A painter that a worker holds. */
export type AsyncTilePainter = (pixels: Box, scale: number) => Promise<HTMLCanvasElement>;

/** Whatever lies under the pieces: a country, a continent or a wargames table. */
export interface Backdrop {
  /** On a table, a square is an inch. */
  grid: Framed;
  /** In pixels to a square. Below `comfortable` the pieces crowd, so a small screen opens closer in. */
  scales: {
    comfortable: number;
    closest: number;
    /** Down to this, the whole is shown all the same. */ whole?: number;
  };
  /** The side of a symbol in pixels, for a map whose pieces do not take the usual one. */
  symbolSize?: (scale: number, counterSize: number) => number;
  /** Where to open, when the whole will not show. The middle, unless given. */
  opensAt?: Square | undefined;
  /** In squares: how much ground the view keeps about the action, if it has the room. */
  surroundings?: number;
  /** In squares: where a counter would be misread, so that none steps aside to there from elsewhere. */
  reserved?: readonly Box[];
  /** For a picture of the whole, if it is too large to paint in detail at once. */
  sketch?: TilePainter;
  /** Waits for its fonts and pictures. */
  loadPainter(): Promise<TilePainter>;
  /** For a thumbnail at `scale` pixels a square, if `loadPainter` would hold much more in memory. */
  loadSmallPainter?: (scale: number) => Promise<TilePainter>;
  /** For one so large that painting it would hold up the page. The painter lasts until the signal. */
  loadWorkerPainter?: (signal: AbortSignal) => Promise<AsyncTilePainter | TilePainter>;
}
