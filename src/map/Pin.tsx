import { divIcon, type Marker as LeafletMarker } from 'leaflet';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { Marker } from 'react-leaflet';
import { useTable } from '../store/table';
import type { Grid, Square } from '../terrain/ground';
import { centreOf } from './coordinates';
import { slide } from './motion';

const HEIGHTS = { ring: 0, place: 0, counter: 20_000, effect: 40_000 };

interface PinProps {
  grid: Grid;
  square: Square;
  layer: keyof typeof HEIGHTS;
  onClick?: () => void;
  children: ReactNode;
}

/** Holds React content over a square. Leaflet is never given a string, which it would take as HTML. */
export function Pin({ grid, square, layer, onClick, children }: PinProps): ReactNode {
  const [{ holder, icon, start }] = useState(() => {
    const element = document.createElement('div');
    const blank = divIcon({ html: element, className: 'pin', iconSize: [0, 0] });
    return { holder: element, icon: blank, start: centreOf(grid, square) };
  });
  const marker = useRef<LeafletMarker>(null);
  const [lat, lng] = centreOf(grid, square);
  useEffect(() => {
    if (!marker.current) return undefined;
    return slide(marker.current, [lat, lng], useTable.getState().beat.duration);
  }, [lat, lng]);

  return (
    <>
      <Marker
        ref={marker}
        position={start}
        icon={icon}
        keyboard={false}
        pane={layer === 'ring' ? 'overlayPane' : 'markerPane'}
        interactive={onClick !== undefined}
        zIndexOffset={HEIGHTS[layer]}
        eventHandlers={onClick && { click: onClick }}
      />
      {createPortal(children, holder)}
    </>
  );
}
