import { useMapEvent } from 'react-leaflet';
import { pointAt } from '../store/aiming';
import { type Grid, squareAt } from '../terrain/ground';

/** Hands a click on open ground to whatever is waiting for a square. */
export function Pointing({ grid }: { grid: Grid }): null {
  useMapEvent('click', ({ latlng }) => {
    const [x, y] = [Math.floor(latlng.lng), Math.floor(-latlng.lat)];
    if (x >= 0 && y >= 0 && x < grid.width && y < grid.height)
      pointAt({ square: squareAt(grid, x, y) });
  });
  return null;
}
