import type { Point } from '../../../terrain';

export const DIAGONAL = Math.SQRT1_2;

/** Clockwise from the river, which is east. */
export const WAYS = {
  east: { x: 1, y: 0 },
  'south-east': { x: DIAGONAL, y: DIAGONAL },
  south: { x: 0, y: 1 },
  'south-west': { x: -DIAGONAL, y: DIAGONAL },
  west: { x: -1, y: 0 },
  'north-west': { x: -DIAGONAL, y: -DIAGONAL },
  north: { x: 0, y: -1 },
  'north-east': { x: DIAGONAL, y: -DIAGONAL },
} satisfies Record<string, Point>;

export type Facing = keyof typeof WAYS;

export const FACINGS = Object.keys(WAYS) as Facing[];

/** By so many eighths of a circle to its own right. */
export function turned(facing: Facing, eighths: number): Facing {
  return FACINGS.at((FACINGS.indexOf(facing) + eighths) % FACINGS.length) ?? facing;
}
