import { useEffect, useState } from 'react';
import { boxAbout, middleOf, type Square } from '../../terrain';
import { countryBackdrop } from '../country/backdrop';
import type { Sheet } from '../layout/sheet';
import { whenReady } from '../tiles/when-ready';

/** Enough for 250 dots an inch on paper. */
const PIXELS_PER_SQUARE = 320;

/** A square and its neighbours as the map draws them, as the address of an image. */
export function useGroundPicture(sheet: Sheet, square: Square): string | undefined {
  const [picture, setPicture] = useState<string>();
  useEffect(
    () =>
      // Borders are no part of the ground, and so small a frame would cut through their names.
      whenReady(countryBackdrop({ ...sheet, territories: [] }).loadPainter(), (painter) => {
        const { x, y } = middleOf(sheet.ground, square);
        const middle = { x: x * PIXELS_PER_SQUARE, y: y * PIXELS_PER_SQUARE };
        const frame = boxAbout(middle, 3 * PIXELS_PER_SQUARE, 3 * PIXELS_PER_SQUARE);
        setPicture(painter(frame, PIXELS_PER_SQUARE).toDataURL());
        return () => setPicture(undefined);
      }),
    [sheet, square],
  );
  return picture;
}
