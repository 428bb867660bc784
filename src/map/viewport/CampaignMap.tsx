import type { Map as LeafletMap } from 'leaflet';
import { type ReactNode, useState } from 'react';
import { useMapEvent } from 'react-leaflet';
import type { Backdrop } from '../../contracts/backdrop';
import { pointAt } from '../../store/interface/aiming';
import { useOpenCampaign, useView } from '../../store/session/session';
import { type Box, type Grid, isOnGrid, squareNearest } from '../../terrain';
import { offMap } from '../layout/coordinates';
import { prefersStillness } from '../layout/motion';
import { Lettered } from '../pieces/lettered';
import { Spacing } from '../pieces/Spacing';
import { BackdropLayer } from '../tiles/BackdropLayer';
import { Camera } from './Camera';
import { MapButtons } from './MapButtons';
import { PlainMap } from './PlainMap';

export function useBackdrop(): Backdrop {
  return useOpenCampaign().screen.backdropOf(useView().state);
}

export function CampaignMap({ isWhole }: { isWhole: boolean }): ReactNode {
  const { Board } = useOpenCampaign().screen;
  const backdrop = useBackdrop();
  const [lettered, setLettered] = useState<readonly Box[]>([]);
  const [map, setMap] = useState<LeafletMap | null>(null);
  return (
    <>
      <PlainMap
        ref={setMap}
        center={[0, 0]}
        zoom={5}
        maxZoom={Math.log2(backdrop.scales.closest)}
        zoomAnimation={!prefersStillness()}
      >
        <Camera backdrop={backdrop} framing={isWhole ? 'whole' : 'comfortably'} />
        <Pointing grid={backdrop.grid} />
        <BackdropLayer backdrop={backdrop} onLettered={setLettered} />
        <Lettered value={lettered}>
          <Board />
          <Spacing backdrop={backdrop} />
        </Lettered>
      </PlainMap>
      {map && <MapButtons map={map} backdrop={backdrop} />}
    </>
  );
}

/** Hands a click on open ground to whatever is waiting for a square. */
function Pointing({ grid }: { grid: Grid }): null {
  useMapEvent('click', ({ latlng }) => {
    const point = offMap(latlng);
    if (isOnGrid(grid, point)) pointAt({ square: squareNearest(grid, point) });
  });
  return null;
}
