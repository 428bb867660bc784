import { CRS, type Map as LeafletMap } from 'leaflet';
import type { ComponentProps, ReactNode } from 'react';
import { MapContainer } from 'react-leaflet';
import { IconButton } from '../../controls/Icon';
import 'leaflet/dist/leaflet.css';
import './map.css';

/** A flat Leaflet map that zooms freely, with none of Leaflet's own controls. */
export function PlainMap(props: ComponentProps<typeof MapContainer>): ReactNode {
  return (
    <MapContainer
      className="map"
      crs={CRS.Simple}
      zoomSnap={0}
      zoomDelta={0.5}
      zoomControl={false}
      attributionControl={false}
      {...props}
    />
  );
}

export function ZoomButtons({ map, onWhole }: { map: LeafletMap; onWhole: () => void }): ReactNode {
  return (
    <>
      <div className="zoom" data-repeats>
        <IconButton icon="plus" label="Zoom in" onClick={() => map.zoomIn()} />
        <IconButton icon="minus" label="Zoom out" onClick={() => map.zoomOut()} />
      </div>
      <IconButton icon="frame" label="Whole map" onClick={onWhole} />
    </>
  );
}
