import { type Box, boxAbout, distance, overlaps, type Point } from '../../terrain';

export interface Stander {
  id: string;
  at: Point;
  /** In inches, across him. */
  room: number;
  /** The player is measuring from him, so the others make way. */
  isFixed: boolean;
}

const PASSES = 40;
/** In inches. So slight an overlap does not show. */
const SLACK = 0.02;

/**
 * How far to set each figure aside, so that each has his room. The rules let men share a spot, which
 * their bases could not.
 */
export function elbowRoom(figures: readonly Stander[]): Map<string, Point> {
  const spots = figures.map((figure) => ({ ...figure, ...figure.at }));
  for (let pass = 0, isCrowded = true; pass < PASSES && isCrowded; pass++) {
    isCrowded = false;
    for (const [index, one] of spots.entries()) {
      for (const other of spots.slice(0, index)) {
        const room = (one.room + other.room) / 2;
        const gap = distance(one, other);
        if (gap >= room - SLACK) continue;
        isCrowded = true;
        // Two on the very same spot part in a direction of their own.
        const way =
          gap === 0
            ? { x: Math.cos(index), y: Math.sin(index) }
            : { x: (one.x - other.x) / gap, y: (one.y - other.y) / gap };
        const share = one.isFixed === other.isFixed ? 0.5 : Number(!one.isFixed);
        shift(one, way, (room - gap) * share);
        shift(other, way, (room - gap) * (share - 1));
      }
    }
  }
  return new Map(spots.map(({ id, at, x, y }) => [id, { x: x - at.x, y: y - at.y }]));
}

function shift(spot: Point, way: Point, inches: number): void {
  spot.x += way.x * inches;
  spot.y += way.y * inches;
}

const CORNERS = { ne: [1, -1], nw: [-1, -1], se: [1, 1], sw: [-1, 1] } as const;
export type Corner = keyof typeof CORNERS;

/** The first corner of a figure at which a tag lies on none of the others. All are in one unit. */
export function clearCorner(
  { at, across }: { at: Point; across: number },
  tag: { width: number; height: number },
  others: readonly Box[],
): Corner | undefined {
  return (Object.keys(CORNERS) as Corner[]).find((corner) => {
    const [east, south] = CORNERS[corner];
    // As in skirmish.css.
    const x = at.x + east * (0.22 * across + tag.width / 2);
    const y = at.y + south * (0.28 * across + tag.height / 2);
    return !others.some((other) => overlaps(other, boxAbout({ x, y }, tag.width, tag.height)));
  });
}
