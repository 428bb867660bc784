import { useEffect, useState } from 'react';
import { useMap } from 'react-leaflet';
import type { Backdrop } from '../../contracts/backdrop';
import { paperBox } from '../../terrain';
import { BackdropTiles } from './tiles';

/** The painted map. It is drawn again only when `backdrop` is a different object. */
export function BackdropLayer({ backdrop }: { backdrop: Backdrop }): null {
  const map = useMap();
  const [tiles] = useState(() => new BackdropTiles());
  useEffect(() => {
    tiles.addTo(map);
    return () => void tiles.remove();
  }, [map, tiles]);
  useEffect(() => {
    const wanted = new AbortController();
    tiles.layPaper(paperBox(backdrop.grid));
    void (backdrop.loadWorkerPainter?.(wanted.signal) ?? backdrop.loadPainter()).then((painter) => {
      if (!wanted.signal.aborted) tiles.paintWith(painter);
    });
    return () => wanted.abort();
  }, [tiles, backdrop]);
  return null;
}
