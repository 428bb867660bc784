import type { LatLngBoundsLiteral, Map as LeafletMap } from 'leaflet';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { PlainMap, ZoomButtons } from '../../../../map/viewport/PlainMap';

interface DeskProps {
  /** All that there is to see, which is framed again whenever it changes. */
  bounds: LatLngBoundsLiteral;
  zooms: [least: number, most: number];
  /** Whether a plain drag pans. Otherwise the layers deal with drags. */
  isDraggable?: boolean;
  onMap?: (map: LeafletMap | null) => void;
  children: ReactNode;
}

/** A map with its zoom buttons. */
export function Desk({
  bounds,
  zooms,
  isDraggable = false,
  onMap,
  children,
}: DeskProps): ReactNode {
  const [map, setMap] = useState<LeafletMap | null>(null);
  const frame = (): void => void map?.fitBounds(bounds, { animate: false });
  const reframe = useEffectEvent(frame);
  const extent = bounds.join();
  useEffect(() => reframe(), [map, extent]);
  useEffect(() => {
    onMap?.(map);
    return () => onMap?.(null);
  }, [map, onMap]);
  return (
    <>
      <PlainMap
        ref={setMap}
        bounds={bounds}
        minZoom={zooms[0]}
        maxZoom={zooms[1]}
        zoomAnimation={false}
        dragging={isDraggable}
        doubleClickZoom={false}
        boxZoom={false}
      >
        {children}
      </PlainMap>
      <div className="editor-zoom">{map && <ZoomButtons map={map} onWhole={frame} />}</div>
    </>
  );
}
