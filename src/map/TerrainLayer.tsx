import { useEffect } from 'react';
import { useMap } from 'react-leaflet';
import { whenFontLoaded } from './lettering';
import { paperBox, type Sheet } from './sheet';
import { engrave } from './terrain/plate';
import { SheetTiles } from './terrain/tiles';

/** The printed map. It is drawn again only when `sheet` is a different object. */
export function TerrainLayer({ sheet }: { sheet: Sheet }): null {
  const map = useMap();
  useEffect(
    () =>
      whenFontLoaded(() => {
        const tiles = new SheetTiles(engrave(sheet), paperBox(sheet.ground)).addTo(map);
        return () => tiles.remove();
      }),
    [map, sheet],
  );
  return null;
}
