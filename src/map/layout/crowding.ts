import { type Box, overlaps, type Point, widened } from '../../terrain';

const WAYS = Array.from({ length: 16 }, (_, step) => ({
  x: Math.sin((step * Math.PI) / 8),
  y: -Math.cos((step * Math.PI) / 8),
}));
const MOST_STEPS = 36;
/** In pixels. Corners that only touch hide nothing. */
const GRAZE = 1.5;

/**
 * How far each counter must step aside to cover neither the fixed things nor another. Those that need
 * not move do not, and none stands on what it is `barred` from.
 */
export function nudgesFor(
  counters: readonly { box: Box; barred: readonly Box[] }[],
  fixed: readonly Box[],
  step: number,
): Point[] {
  const taken = [...fixed];
  const isClear = (box: Box, barred: readonly Box[]): boolean =>
    !barred.some((other) => overlaps(other, box)) &&
    !taken.some((other) => overlaps(other, widened(box, -GRAZE)));
  const staying = counters.map(({ box, barred }) => isClear(box, barred) && taken.push(box) > 0);
  return counters.map(({ box, barred }, index) => {
    for (let steps = 1; steps <= MOST_STEPS && !staying[index]; steps++) {
      for (const way of WAYS) {
        const [x, y] = [Math.round(way.x * steps * step), Math.round(way.y * steps * step)];
        const moved = {
          left: box.left + x,
          top: box.top + y,
          right: box.right + x,
          bottom: box.bottom + y,
        };
        if (isClear(moved, barred) && taken.push(moved) > 0) return { x, y };
      }
    }
    return { x: 0, y: 0 };
  });
}

/** All that lies beyond the four edges. */
export function beyond(paper: Box): Box[] {
  const all = widened(paper, Infinity);
  return [
    { ...all, right: paper.left },
    { ...all, left: paper.right },
    { ...all, bottom: paper.top },
    { ...all, top: paper.bottom },
  ];
}
