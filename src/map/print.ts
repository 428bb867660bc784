import { remembering } from '../engine/remembering';
import type { Square } from '../terrain/ground';
import type { Box } from '../terrain/geometry';
import type { Framed } from './sheet';

/** Prints part of a map at `scale` pixels a square. The box is in whole pixels at that scale. */
export type Plate = (pixels: Box, scale: number) => HTMLCanvasElement;

/** A plate that a worker holds. */
export type FarPlate = (pixels: Box, scale: number) => Promise<HTMLCanvasElement>;

/** Whatever lies under the pieces: a country, a continent or a wargames table. */
export interface Print {
  /** On a table, a square is an inch. */
  grid: Framed;
  /** In pixels to a square. Below `comfortable` the pieces crowd, so a small screen opens closer in. */
  scales: { comfortable: number; closest: number };
  /** Where to open, when the whole will not show. The middle, unless given. */
  opensAt?: Square | undefined;
  /** In squares: how much ground the view keeps about the action, if it has the room. */
  surroundings?: number;
  /** For a picture of the whole, if it is too large to engrave at once. */
  sketch?: Plate;
  /** Waits for its fonts and pictures. */
  engrave(): Promise<Plate>;
  /** For a thumbnail at `scale` pixels a square, if `engrave` would hold much more in memory. */
  engraveSmall?: (scale: number) => Promise<Plate>;
  /** For one so large that printing it would hold up the page. The plate lasts until the signal. */
  engraveApart?: (signal: AbortSignal) => Promise<FarPlate | Plate>;
}

const MOST_KEPT = 4;

/**
 * Gives the same print for as long as a scenario would print the same, so that an undo or a change
 * of house rule redraws nothing.
 */
export function printer<Scenario extends object, Sheet>(
  sheetOf: (scenario: Scenario) => Sheet,
  printOf: (sheet: Sheet) => Print,
): (scenario: Scenario) => Print {
  const byContent = new Map<string, Print>();
  return remembering((scenario: Scenario) => {
    const content = JSON.stringify(sheetOf(scenario));
    // From a copy, since history patches a scenario in place.
    const print = byContent.get(content) ?? printOf(JSON.parse(content) as Sheet);
    byContent.set(content, print);
    for (const old of [...byContent.keys()].slice(0, -MOST_KEPT)) byContent.delete(old);
    return print;
  });
}
