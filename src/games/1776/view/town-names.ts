import { fanOut } from '../../../map/layout/fan';
import type { Name } from '../../../map/layout/label-placement';
import { type Box, boxAbout, clamp, overlaps, type Point, widened } from '../../../terrain';
import { BOXES } from '..';
import { LETTERED } from './captions';
import { frameOf } from './chart';
import { shrunk } from './country';

/** In pixels, with its rim. */
const DOT = 8;
const PASSES = 3;
const PRINTED = [
  ...LETTERED,
  ...Object.values(BOXES).map(({ square }) => widened(frameOf(square), 1)),
];

/**
 * These squares are far smaller than a campaign map's, so pieces take their size from several.
 * Larger counters shrink as the view draws back, or they would bury New England.
 */
export function symbolSize(scale: number, counterSize: number): number {
  const usual = clamp(6.2 * scale, 26, 38);
  return clamp(9 * scale, usual, usual * counterSize);
}

/** Beside the dot is best, then below or above it, then at a corner. */
function berthsFor({ x, y, width, height }: Name, clearance: number): Box[] {
  const [across, down] = [(width + clearance) / 2, (height + clearance) / 2];
  const ways = [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
    [1, 0.5],
    [-1, 0.5],
    [1, -0.5],
    [-1, -0.5],
    [0.7, 1],
    [-0.7, 1],
    [0.7, -1],
    [-0.7, -1],
  ] as const;
  return ways.map(([east, south]) =>
    boxAbout({ x: x + east * across, y: y + south * down }, width, height),
  );
}

/** Above these towns a counter would hide a neighbour, so theirs stand below. */
const HEMMED_IN = new Set(['new-york', 'norwich', 'hartford', 'petersburg', 'augusta']);

/** The offsets for the counters at a town, in symbol widths. */
export function fanAt(town: string, count: number): Point[] {
  return fanOut(count, true).map(({ x, y }) => ({ x, y: HEMMED_IN.has(town) ? -y : y }));
}

/** What stands at a town: counters at these offsets, and a fort on its dot. */
export interface Garrison {
  counters: readonly Point[];
  hasFort?: boolean;
}

/**
 * Towns lie too close for each name to take the first free berth, so they are settled together.
 * Any that still overlaps a name before it goes without.
 */
export function placeTownNames(
  names: readonly Name[],
  scale: number,
  garrisons: readonly (Garrison | undefined)[],
  counterSize = 1,
): (Box | undefined)[] {
  const symbol = symbolSize(scale, counterSize);
  const printed = PRINTED.map((box) => shrunk(box, 1 / scale));
  const sizes = names.map((_, index) => (garrisons[index]?.hasFort ? symbol * 0.7 : DOT));
  const dots = names.map((name, index) => boxAbout(name, sizes[index] ?? DOT, sizes[index] ?? DOT));
  const counters = names.flatMap((name, index) =>
    (garrisons[index]?.counters ?? []).map(({ x, y }) =>
      boxAbout({ x: name.x + x * symbol, y: name.y + y * symbol }, symbol * 1.1, symbol * 0.85),
    ),
  );
  const berths = names.map((name, index) =>
    berthsFor(name, (sizes[index] ?? DOT) + 1).map((box) => ({
      ...box,
      cost:
        (box.left < 0 ? 3 : 0) +
        hits(box, printed) +
        4 * hits(box, [...counters, ...dots]) +
        0.2 * hits(widened(box, 5), dots),
    })),
  );
  const placed = settled(berths);
  return placed.map((box, index) =>
    box && hits(box, placed.slice(0, index)) === 0 ? box : undefined,
  );
}

type Berth = Box & { cost: number };
type Layout = (Berth | undefined)[];

/** A name that is badly off tries each berth in turn, moving whichever names are in its way. */
function settled(berths: Berth[][]): Layout {
  const costOf = (berth: Berth | undefined, index: number, layout: Layout): number =>
    berth ? berth.cost + 5 * hits(berth, layout.with(index, undefined)) : 0;
  const total = (layout: Layout): number =>
    layout.reduce((sum, berth, index) => sum + costOf(berth, index, layout), 0);
  const moved = (layout: Layout, index: number): Layout =>
    layout.with(
      index,
      berths[index]?.reduce((best, berth) =>
        costOf(berth, index, layout) < costOf(best, index, layout) ? berth : best,
      ),
    );

  let layout: Layout = berths.map(() => undefined);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const [index, own] of berths.entries()) {
      layout = moved(layout, index);
      if (costOf(layout[index], index, layout) < 1) continue;
      for (const berth of own) {
        const inTheWay = [...layout.keys()].filter(
          (other) => other !== index && hits(berth, [layout[other]]) > 0,
        );
        const tried = inTheWay.reduce(moved, layout.with(index, berth));
        if (total(tried) < total(layout)) layout = tried;
      }
    }
  }
  return layout;
}

function hits(box: Box, others: readonly (Box | undefined)[]): number {
  return others.filter((other) => other && overlaps(box, other)).length;
}
