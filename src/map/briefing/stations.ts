import type { ReactNode } from 'react';
import { distance, type Grid, middleOf, type Point, type Square } from '../../terrain';

/** In the sketch's own units. */
export const SQUARE = 100;
export const SIDE = 3 * SQUARE;
export const FIELD: Point = { x: SIDE / 2, y: SIDE / 2 };

export interface Marker {
  id: string;
  side: string;
  symbol: ReactNode;
  /** The square that it came from, if that is known. */
  from: Square | null;
}

interface Station extends Marker {
  at: Point;
  /** The way that it marched, in degrees clockwise from east. */
  heading?: number;
}

/** Just outside the field, and short of any place in the next square. */
const REACH = 65;
const SPACING = 33;

/** Forces stand abreast at the tail of their arrow. Those with none stand in the field itself. */
export function stationsOf(
  grid: Grid,
  square: Square,
  markers: Marker[],
  isAtPlace: boolean,
): Station[] {
  const middle = middleOf(grid, square);
  const originOf = ({ from }: Marker): Square => from ?? square;
  // Above the place, or below its name if an arrow comes that way.
  const above = { x: middle.x, y: middle.y - 1 };
  const isAbove = (from: Square): boolean => distance(middleOf(grid, from), above) < 0.5;
  const besidePlace = markers.some((marker) => isAbove(originOf(marker))) ? 44 : -SPACING;
  return markers.map((marker) => {
    const fellows = markers.filter((other) => originOf(other) === originOf(marker));
    const spacing = Math.min(SPACING, (1.4 * SQUARE) / fellows.length);
    const aside = (fellows.indexOf(marker) - (fellows.length - 1) / 2) * spacing;
    if (originOf(marker) === square) {
      return { ...marker, at: { x: FIELD.x + aside, y: FIELD.y + (isAtPlace ? besidePlace : 0) } };
    }
    const origin = middleOf(grid, originOf(marker));
    const angle = Math.atan2(middle.y - origin.y, middle.x - origin.x);
    const [east, south] = [Math.cos(angle), Math.sin(angle)];
    const reach = REACH / Math.max(Math.abs(east), Math.abs(south));
    return {
      ...marker,
      at: { x: FIELD.x - east * reach - south * aside, y: FIELD.y - south * reach + east * aside },
      heading: (angle * 180) / Math.PI,
    };
  });
}
