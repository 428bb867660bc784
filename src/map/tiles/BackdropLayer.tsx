import { useEffect, useState } from 'react';
import { useMap } from 'react-leaflet';
import type { Backdrop } from '../../contracts/backdrop';
import { type Box, paperBox } from '../../terrain';
import { BackdropTiles } from './tiles';

interface BackdropLayerProps {
  backdrop: Backdrop;
  /** Told where the names are painted, once that is known. */
  onLettered?: (boxes: readonly Box[]) => void;
}

/** The painted map. It is drawn again only when `backdrop` is a different object. */
export function BackdropLayer({ backdrop, onLettered }: BackdropLayerProps): null {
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
      if (wanted.signal.aborted) return;
      tiles.paintWith(painter);
      onLettered?.(('lettered' in painter && painter.lettered) || []);
    });
    return () => wanted.abort();
  }, [tiles, backdrop, onLettered]);
  return null;
}
