import { between, type Point, type Square } from '../../../terrain';
import { BOXES } from '..';
import { frameOf } from './chart';

/** Half the alley between two columns of the chart, in squares. */
const ALLEY = 1.6;

/** From edge to edge, by the gaps between the boxes, so that it crosses no counter and no name. */
export function linkBetween(one: string, other: string): Point[] {
  const [from, to] = [one, other]
    .flatMap((id) => BOXES[id]?.square ?? [])
    .toSorted((a, b) => a - b)
    .map(frameOf);
  if (!from || !to) return [];
  const middle = (from.left + from.right) / 2;
  if (from.top === to.top) {
    const y = from.bottom - 3.9;
    if (to.left - from.right < 3 * ALLEY)
      return [
        { x: from.right, y },
        { x: to.left, y },
      ];
    const below = from.bottom + 1;
    return [
      { x: middle + 4, y: from.bottom },
      { x: middle + 5, y: below },
      { x: to.left + 3, y: below },
      { x: to.left + 4, y: to.bottom },
    ];
  }
  const way = Math.sign(to.left - from.left);
  const isNextRow = to.top - from.bottom < from.bottom - from.top;
  if (isNextRow && way === 0)
    return [
      { x: middle, y: from.bottom },
      { x: middle, y: to.top },
    ];
  const start = { x: way < 0 ? from.left : from.right, y: from.bottom };
  const end = { x: way > 0 ? to.left : to.right, y: to.top };
  if (isNextRow) return [start, end];
  const x = start.x + (way < 0 ? -ALLEY : ALLEY);
  return [start, { x, y: start.y + ALLEY }, { x, y: end.y - ALLEY }, end];
}

const WEST_EDGE = Math.min(...Object.values(BOXES).map(({ square }) => frameOf(square).left));
/** In squares. A box north of this has open sea between it and its towns. */
const OPEN_SEA = 80;

/** From a box to a town: straight out to sea if it can, or else west along the gap under its row. */
export function wayTo(square: Square, town: Point): Point[] {
  const { left, top, bottom } = frameOf(square);
  if (top < OPEN_SEA) {
    const corner = { x: left, y: top };
    return bowed(corner, { x: (corner.x + town.x) / 2, y: top - 2 }, town);
  }
  const y = bottom + 0.9;
  const bend = { x: Math.min(WEST_EDGE - 8, (WEST_EDGE + town.x) / 2), y };
  return [
    { x: left + 2, y: bottom },
    { x: left + 1, y },
    ...bowed({ x: WEST_EDGE, y }, bend, town),
  ];
}

function bowed(from: Point, bend: Point, to: Point): Point[] {
  return Array.from({ length: 25 }, (_, step) =>
    between(between(from, bend, step / 24), between(bend, to, step / 24), step / 24),
  );
}
