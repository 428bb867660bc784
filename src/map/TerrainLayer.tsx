import { useEffect } from 'react';
import { useMap } from 'react-leaflet';
import { whenSheetLoaded } from './picture';
import { paperBox, type Sheet } from './sheet';
import { engrave } from './terrain/plate';
import { SheetTiles } from './terrain/tiles';

interface TerrainLayerProps {
  sheet: Sheet;
  /** Milliseconds for which the old map stays under the new, so that a change does not flash. */
  linger?: number;
}

/** The printed map. It is drawn again only when `sheet` is a different object. */
export function TerrainLayer({ sheet, linger = 0 }: TerrainLayerProps): null {
  const map = useMap();
  useEffect(
    () =>
      whenSheetLoaded(sheet, () => {
        const tiles = new SheetTiles(engrave(sheet), paperBox(sheet.ground)).addTo(map);
        return () => (linger > 0 ? setTimeout(() => tiles.remove(), linger) : tiles.remove());
      }),
    [map, sheet, linger],
  );
  return null;
}
