import { CRS, type Map as LeafletMap } from 'leaflet';
import 'leaflet/dist/leaflet.css';
import { type ReactNode, useMemo, useState } from 'react';
import { MapContainer, Pane, Rectangle } from 'react-leaflet';
import { useSitting, useTable } from '../store/table';
import { Camera } from './Camera';
import './map.css';
import { MapButtons } from './MapButtons';
import { prefersStillness } from './motion';
import { Pointing } from './Pointing';
import { type Sheet, sheetBounds } from './sheet';
import { TerrainLayer } from './TerrainLayer';

const CLOSEST_ZOOM = 7.3;

/** The same object for as long as it would print the same, so that an undo redraws nothing. */
export function useSheet(): Sheet {
  const { screen } = useSitting();
  const printed = useTable(({ view }) => (view ? JSON.stringify(screen.sheetOf(view.state)) : ''));
  return useMemo(() => JSON.parse(printed) as Sheet, [printed]);
}

export function CampaignMap({ isWhole }: { isWhole: boolean }): ReactNode {
  const { Board } = useSitting().screen;
  const sheet = useSheet();
  const [map, setMap] = useState<LeafletMap | null>(null);
  return (
    <>
      <MapContainer
        ref={setMap}
        className="map"
        crs={CRS.Simple}
        center={[0, 0]}
        zoom={5}
        maxZoom={CLOSEST_ZOOM}
        zoomSnap={0}
        zoomDelta={0.5}
        zoomControl={false}
        zoomAnimation={!prefersStillness()}
        attributionControl={false}
      >
        <Camera grid={sheet.ground} framing={isWhole ? 'whole' : 'comfortably'} />
        <Pointing grid={sheet.ground} />
        {/* Blank paper, for the moment before the tiles are printed. */}
        <Pane name="paper" style={{ zIndex: 100 }}>
          <Rectangle
            bounds={sheetBounds(sheet.ground)}
            interactive={false}
            pathOptions={{ stroke: false, fillColor: '#e6dab4', fillOpacity: 1 }}
          />
        </Pane>
        <TerrainLayer sheet={sheet} />
        <Board />
      </MapContainer>
      {map && <MapButtons map={map} grid={sheet.ground} />}
    </>
  );
}
