import { sumOf } from '../../engine';
import { type Box, boxAbout, overlaps, type Point } from '../../terrain';

/** A name to be set beside the symbol at (x, y). Everything is in pixels. */
export interface Name extends Point {
  width: number;
  height: number;
  /** Rank 1 chooses its place first, and rank 3 is the first to go without. */
  rank: number;
}

const GAP = 1;

/**
 * A box for each name, in the order given, clear of every symbol and each other; or none. Of the
 * berths that are, a name takes the first that lies least on what is `avoided`.
 */
export function placeNames(
  names: readonly Name[],
  symbol: number,
  avoided: readonly Box[] = [],
): (Box | undefined)[] {
  const taken = names.map((name) => boxAbout(name, symbol, symbol));
  const placed: (Box | undefined)[] = names.map(() => undefined);
  for (const [index, name] of [...names.entries()].sort(([, a], [, b]) => a.rank - b.rank)) {
    const box = berthsFor(name, symbol)
      .map((berth) => ({ berth, covered: sumOf(avoided, (other) => areaShared(berth, other)) }))
      .toSorted((a, b) => a.covered - b.covered)
      .find(({ berth }) => isClear(berth, taken))?.berth;
    if (box) taken.push(box);
    placed[index] = box;
  }
  return placed;
}

function areaShared(a: Box, b: Box): number {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(0, across) * Math.max(0, down);
}

function isClear(berth: Box, others: readonly Box[]): boolean {
  return !others.some((other) => overlaps(other, berth));
}

/** Below comes first, because counters fan out above. Last, below or above but slid to one side. */
function berthsFor({ x, y, width, height }: Name, symbol: number): Box[] {
  const across = (symbol + width) / 2 + 2 * GAP;
  const down = (symbol + height) / 2 + GAP;
  const slide = Math.max(0, (width - symbol) / 2);
  return [
    { x, y: y + down },
    { x, y: y - down },
    { x: x + across, y },
    { x: x - across, y },
    ...[down, -down].flatMap((drop) => [slide, -slide].map((by) => ({ x: x + by, y: y + drop }))),
  ].map((middle) => boxAbout(middle, width, height));
}
