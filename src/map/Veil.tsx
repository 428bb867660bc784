import type { LatLngTuple } from 'leaflet';
import type { ReactNode } from 'react';
import { Polygon } from 'react-leaflet';
import { type Grid, type Square, xOf, yOf } from '../terrain/ground';

function outline(x: number, y: number, width: number, height: number): LatLngTuple[] {
  return [
    [-y, x],
    [-y, x + width],
    [-y - height, x + width],
    [-y - height, x],
  ];
}

/** A haze over all of the map but these squares. */
export function Veil({ grid, clear }: { grid: Grid; clear: Square[] }): ReactNode {
  const holes = clear.map((square) => outline(xOf(grid, square), yOf(grid, square), 1, 1));
  return (
    <Polygon
      className="veil-of-fog"
      positions={[outline(0, 0, grid.width, grid.height), ...holes]}
      interactive={false}
      smoothFactor={0}
      pathOptions={{ stroke: false, fillColor: '#55504a', fillOpacity: 0.2 }}
    />
  );
}
