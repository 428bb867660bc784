import { divIcon, type Marker as LeafletMarker } from 'leaflet';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { Marker } from 'react-leaflet';
import { useSession } from '../../store/session/session';
import { type Grid, middleOf, type Point, type Square } from '../../terrain';
import { onMap } from '../layout/coordinates';
import { slide } from '../layout/motion';

const HEIGHTS = { ring: 0, place: 0, counter: 20_000, chosen: 30_000, effect: 40_000 };

interface PinProps {
  at: Point;
  /** It goes with the player's hand, so it never slides. */
  isHeld?: boolean;
  layer: keyof typeof HEIGHTS;
  onClick?: () => void;
  children: ReactNode;
}

type SquarePinProps = Omit<PinProps, 'at'> & { grid: Grid; square: Square };

export function Pin({ grid, square, ...pin }: SquarePinProps): ReactNode {
  return <PinAt at={middleOf(grid, square)} {...pin} />;
}

/** Holds React content over a point. Leaflet is never given a string, which it would take as HTML. */
export function PinAt({ at, isHeld, layer, onClick, children }: PinProps): ReactNode {
  const [{ holder, icon, start }] = useState(() => {
    const element = document.createElement('div');
    const blank = divIcon({ html: element, className: 'pin', iconSize: [0, 0] });
    return { holder: element, icon: blank, start: onMap(at) };
  });
  const marker = useRef<LeafletMarker>(null);
  const [lat, lng] = onMap(at);
  useEffect(() => {
    if (!marker.current) return undefined;
    return slide(marker.current, [lat, lng], isHeld ? 0 : useSession.getState().beat.duration);
  }, [lat, lng, isHeld]);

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
