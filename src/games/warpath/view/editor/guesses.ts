import {
  columnOf,
  type Fit,
  type Grid,
  type Hexes,
  middleOf,
  onPicture,
  type Point,
  rowOf,
  sidesOf,
  type Square,
  squareAt,
} from '../../../../terrain';
import { bestOf } from '../..';
import type { Raster } from './raster';
import { contrastOf, type Pair, probesOf } from './ruled-lines';

// Every grid that could pass through two cells, and how each is brought onto the picture's lines.

/** A guess at the grid. It is far larger than any map, and the first anchor is in the middle of it. */
export interface Guess {
  grid: Grid;
  cells: Pair<Square>;
  isRowFirst: boolean;
  fit: Required<Pick<Fit, 'left' | 'top' | 'square' | 'turn' | 'stretch'>>;
}

export const MIDDLE = 1000;
const SHAPES: (Hexes | undefined)[] = [
  undefined,
  ...(['flat', 'pointed'] as const).flatMap((top) =>
    (['odd', 'even'] as const).map((shifted) => ({ top, shifted })),
  ),
];
const MOST_TURN = 5;
const MOST_STRETCH = 1.15;

/** The one fit, at a given turn, that puts both cells on their points. */
function fitThrough(
  grid: Grid,
  cells: Pair<Square>,
  [one, other]: Pair<Point>,
  turn: number,
): Guess['fit'] {
  const [from, to] = [middleOf(grid, cells[0]), middleOf(grid, cells[1])];
  const upright = onPicture(
    { left: 0, top: 0, square: 1, turn: -turn },
    { x: other.x - one.x, y: other.y - one.y },
  );
  const square = upright.x / (to.x - from.x);
  const fit = { left: 0, top: 0, square, turn, stretch: upright.y / (to.y - from.y) / square };
  const { x, y } = onPicture(fit, from);
  return { ...fit, left: one.x - x, top: one.y - y };
}

export function guessesFor(points: Pair<Point>, [one, other]: Pair<Pair<number>>): Guess[] {
  const apart = [Math.abs(other[0] - one[0]), Math.abs(other[1] - one[1])];
  const turns = Array.from({ length: 4 * MOST_TURN + 1 }, (_, step) => step / 2 - MOST_TURN);
  return SHAPES.flatMap((hex) =>
    [false, true].flatMap((isRowFirst) => {
      const grid = { width: 2 * MIDDLE, height: 2 * MIDDLE, hex };
      const [columns = 0, rows = 0] = isRowFirst ? apart.toReversed() : apart;
      const cells: Pair<Square> = [
        squareAt(grid, MIDDLE, MIDDLE),
        squareAt(
          grid,
          MIDDLE + columns * Math.sign(points[1].x - points[0].x),
          MIDDLE + rows * Math.sign(points[1].y - points[0].y),
        ),
      ];
      return turns.map((turn) => ({
        grid,
        cells,
        isRowFirst,
        fit: fitThrough(grid, cells, points, turn),
      }));
    }),
  ).filter(
    ({ fit }) => fit.square > 3 && Math.abs(Math.log(fit.stretch)) <= Math.log(MOST_STRETCH),
  );
}

export function highest<Thing>(things: readonly Thing[], score: (thing: Thing) => number): Thing {
  return bestOf(things, score) ?? (things[0] as Thing);
}

/** Nobody clicks the very middle of a cell, so each point is moved to where the lines about it say. */
export function centred(raster: Raster, guess: Guess): Guess {
  const { grid, cells, fit } = guess;
  const nudges = [-0.24, -0.18, -0.12, -0.06, 0, 0.06, 0.12, 0.18, 0.24].map(
    (share) => share * fit.square,
  );
  const tries = nudges.flatMap((x) =>
    nudges.map((y) => ({ ...fit, left: fit.left + x, top: fit.top + y })),
  );
  const points = cells.map((cell) => {
    const probes = probesOf(grid, [cell, ...sidesOf(grid, cell)]);
    return onPicture(
      highest(tries, (one) => contrastOf(raster, one, probes)),
      middleOf(grid, cell),
    );
  }) as Pair<Point>;
  return { ...guess, fit: fitThrough(grid, cells, points, fit.turn) };
}

/** Up to eight by eight cells, spread over the part of the map between the anchors. */
export function cellsBetween({ grid, cells }: Guess): Square[] {
  const spread = (of: typeof columnOf): number[] => [
    ...new Set(
      Array.from({ length: 8 }, (_, step) =>
        Math.round(of(grid, cells[0]) + ((of(grid, cells[1]) - of(grid, cells[0])) * step) / 7),
      ),
    ),
  ];
  return spread(columnOf).flatMap((x) => spread(rowOf).map((y) => squareAt(grid, x, y)));
}

/** Shifts the anchors and the turn by less and less, for as long as the lines come out clearer. */
export function polished(raster: Raster, guess: Guess): Guess {
  const { grid, cells, fit } = guess;
  const probes = probesOf(grid, cellsBetween(guess));
  const fitOf = ([x = 0, y = 0, east = 0, south = 0, turn = 0]: number[]): Guess['fit'] =>
    fitThrough(
      grid,
      cells,
      [
        { x, y },
        { x: east, y: south },
      ],
      turn,
    );
  let figures = [
    ...cells.map((cell) => onPicture(fit, middleOf(grid, cell))).flatMap(({ x, y }) => [x, y]),
    fit.turn,
  ];
  for (const step of [0.05, 0.05, 0.03, 0.03, 0.02, 0.01, 0.01, 0.005]) {
    for (const index of figures.keys()) {
      const now = figures;
      const tries = [0, -1, 1, -2, 2].map((times) =>
        now.with(index, (now[index] ?? 0) + times * step * (index === 4 ? 4 : fit.square)),
      );
      figures = highest(tries, (one) => contrastOf(raster, fitOf(one), probes, step));
    }
  }
  return { ...guess, fit: fitOf(figures) };
}

/** The same lines, with the other rows or columns set out. Only the map's edge tells the two apart. */
export function twinOf({ grid, cells, fit, isRowFirst }: Guess, hex: Hexes): Guess {
  const twin: Grid = { ...grid, hex: { ...hex, shifted: hex.shifted === 'odd' ? 'even' : 'odd' } };
  const points = cells.map((cell) => onPicture(fit, middleOf(grid, cell))) as Pair<Point>;
  return { grid: twin, cells, isRowFirst, fit: fitThrough(twin, cells, points, fit.turn) };
}
