import type { ReactNode } from 'react';
import { CircleMarker, Polyline } from 'react-leaflet';
import type { Grid, Square } from '../../terrain';
import { centreOf } from '../layout/coordinates';

interface RouteProps {
  grid: Grid;
  /** From where the piece stands to where it is going. */
  squares: Square[];
  colour: string;
  isSelected: boolean;
}

const PAPER = '#fbf4df';

export function RouteLine({ grid, squares, colour, isSelected }: RouteProps): ReactNode {
  const positions = squares.map((square) => centreOf(grid, square));
  const goal = positions.at(-1);
  if (!goal || positions.length < 2) return null;
  const [weight, dashArray] = isSelected ? [4, '9 7'] : [3, '0.1 7'];
  return (
    <>
      <Polyline
        positions={positions}
        interactive={false}
        pathOptions={{ color: PAPER, weight: weight + 3, opacity: isSelected ? 0.9 : 0.45 }}
      />
      <Polyline
        // Leaflet reads a line's class only once.
        key={String(isSelected)}
        className={isSelected ? 'route selected' : 'route'}
        positions={positions}
        interactive={false}
        pathOptions={{ color: colour, weight, dashArray }}
      />
      {isSelected && (
        <CircleMarker
          center={goal}
          radius={24}
          interactive={false}
          pathOptions={{ color: colour, weight: 3, fillColor: PAPER, fillOpacity: 0.35 }}
        />
      )}
    </>
  );
}
