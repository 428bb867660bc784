import { LIMITS, mapValues, Refusal } from '../../../../engine';
import {
  between,
  clamp,
  columnOf,
  type Fit,
  type Grid,
  gridOf,
  type Hexes,
  middleOf,
  type Numbering,
  onPicture,
  outlineOf,
  type Point,
  readReference,
  rowOf,
  sidesOf,
  type Square,
  squareAt,
  squaresOf,
} from '../../../../terrain';
import { bestOf } from '../..';
import { byteAt, type Raster } from './raster';

// Fits a grid to a picture from two named cells. They settle its place and size. The picture's own
// lines settle the rest: the shape of its cells, and how much of the slant is a turn and how much a stretch.

/** A point of the picture that the player has clicked, and what he says that cell is called. */
export interface Anchor extends Point {
  typed: string;
}

type Pair<Thing> = [Thing, Thing];

/** A guess at the grid. It is far larger than any map, and the first anchor is in the middle of it. */
interface Guess {
  grid: Grid;
  cells: Pair<Square>;
  isRowFirst: boolean;
  fit: Required<Pick<Fit, 'left' | 'top' | 'square' | 'turn' | 'stretch'>>;
}

interface Fitted {
  grid: Grid;
  fit: Fit;
}

const MIDDLE = 1000;
const SHAPES: (Hexes | undefined)[] = [
  undefined,
  ...(['flat', 'pointed'] as const).flatMap((top) =>
    (['odd', 'even'] as const).map((shifted) => ({ top, shifted })),
  ),
];
const MOST_TURN = 5;
const MOST_STRETCH = 1.15;
/** In shades of 255. Lines that are fainter than this are not there. */
const FAINTEST = 8;
/** No one point counts for more, so that a printed number is not taken for a line. */
const PLAINEST = 50;

/** Where a grid's lines should be: points on the sides of its cells, each with the way across the side. */
function probesOf(grid: Grid, cells: readonly Square[]): Pair<Point>[] {
  return cells.flatMap((cell) => {
    const middle = middleOf(grid, cell);
    return outlineOf(grid, cell).flatMap((corner, index, all) => {
      const next = all[(index + 1) % all.length] ?? corner;
      const side = between(corner, next, 0.5);
      return [0.2, 0.5, 0.8].map((share): Pair<Point> => [
        between(corner, next, share),
        { x: 2 * (side.x - middle.x), y: 2 * (side.y - middle.y) },
      ]);
    });
  });
}

/** How much darker or lighter the picture is along those lines than just beside them. */
function contrastOf(
  raster: Raster,
  fit: Fit,
  probes: readonly Pair<Point>[],
  breadth = 0.035,
): number {
  const [origin, east, south] = [
    { x: 0, y: 0 },
    { x: 1, y: 0 },
    { x: 0, y: 1 },
  ].map((point) => onPicture(fit, point)) as [Point, Point, Point];
  let [darker, lighter] = [0, 0];
  for (const [at, across] of probes) {
    const shade = (off: number): number => {
      const [x, y] = [at.x + off * across.x, at.y + off * across.y];
      const byte = byteAt(raster, {
        x: origin.x + x * (east.x - origin.x) + y * (south.x - origin.x),
        y: origin.y + x * (east.y - origin.y) + y * (south.y - origin.y),
      });
      return byte === undefined ? NaN : (raster.data[byte + 1] ?? 0);
    };
    // A line differs from both its sides. The edge of a wood, or the paper beside a line, differs from one.
    const [before, after] = [shade(-0.1), shade(0.1)];
    const on = [shade(-breadth), shade(0), shade(breadth)];
    darker += clamp(Math.min(before, after) - Math.min(...on) || 0, -PLAINEST, PLAINEST);
    lighter += clamp(Math.max(...on) - Math.max(before, after) || 0, -PLAINEST, PLAINEST);
  }
  return Math.max(darker, lighter) / probes.length;
}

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

function guessesFor(points: Pair<Point>, [one, other]: Pair<Pair<number>>): Guess[] {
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

function highest<Thing>(things: readonly Thing[], score: (thing: Thing) => number): Thing {
  return bestOf(things, score) ?? (things[0] as Thing);
}

/** Nobody clicks the very middle of a cell, so each point is moved to where the lines about it say. */
function centred(raster: Raster, guess: Guess): Guess {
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
function cellsBetween({ grid, cells }: Guess): Square[] {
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
function polished(raster: Raster, guess: Guess): Guess {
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

/** The first and last column, or row: outward from the anchors for as long as the picture is ruled. */
function spanOf(
  raster: Raster,
  guess: Guess,
  axis: 'column' | 'row',
  isNumbered: (index: number) => boolean,
): Pair<number> {
  const { grid, cells, fit } = guess;
  const [of, across] = axis === 'column' ? [columnOf, rowOf] : [rowOf, columnOf];
  const others = [...new Set(cellsBetween(guess).map((cell) => across(grid, cell)))];
  const usual = contrastOf(raster, fit, probesOf(grid, cellsBetween(guess)));
  const isThere = (index: number): boolean => {
    const line = others.map((other) =>
      axis === 'column' ? squareAt(grid, index, other) : squareAt(grid, other, index),
    );
    const shown = line.filter(
      (cell) => byteAt(raster, onPicture(fit, middleOf(grid, cell))) !== undefined,
    );
    return (
      isNumbered(index) &&
      2 * shown.length > line.length &&
      (usual < FAINTEST || contrastOf(raster, fit, probesOf(grid, shown)) > 0.7 * usual)
    );
  };
  let [first, last] = cells.map((cell) => of(grid, cell)).toSorted((a, b) => a - b) as Pair<number>;
  while (last - first + 1 < LIMITS.mapSide && isThere(first - 1)) first--;
  while (last - first + 1 < LIMITS.mapSide && isThere(last + 1)) last++;
  if (last - first >= LIMITS.mapSide)
    throw new Refusal(`A map holds no more than ${LIMITS.mapSide} ${axis}s.`);
  return [first, last];
}

function numbersOf(anchors: Pair<Anchor>): {
  style: Numbering['style'];
  numbers: Pair<Pair<number>>;
} {
  const [one, other] = anchors.map(({ typed }) => {
    const read = readReference(typed, /^\d{6}$/.test(typed.trim()) ? 3 : 2);
    if (!read)
      throw new Refusal(
        `“${typed.slice(0, 20)}” is not a cell’s number. Type it as on your map: 1306, or A12.`,
      );
    return read;
  }) as Pair<NonNullable<ReturnType<typeof readReference>>>;
  if (one.style !== other.style)
    throw new Refusal('One has a letter and the other has none. Type both as on your map.');
  if (one.numbers.some((number, index) => Math.abs(number - (other.numbers[index] ?? 0)) < 3))
    throw new Refusal(
      'Pick cells toward opposite corners: at least three columns and three rows apart.',
    );
  return { style: one.style, numbers: [one.numbers, other.numbers] };
}

/** The map that a guess stands for: as wide as the picture is ruled, and numbered as the anchors are. */
function mapOf(
  raster: Raster,
  guess: Guess,
  { style, numbers }: ReturnType<typeof numbersOf>,
  isRuled: boolean,
): Fitted {
  const { isRowFirst, cells } = guess;
  const [column, row] = (['column', 'row'] as const).map((axis) => {
    const part = Number(isRowFirst === (axis === 'column'));
    const [own = 0, far = 0] = numbers.map((pair) => pair[part]);
    const way = Math.sign(
      (far - own) * ((axis === 'column' ? columnOf : rowOf)(guess.grid, cells[1]) - MIDDLE),
    );
    const numberAt = (index: number): number => own + way * (index - MIDDLE);
    const least = (style === 'A1' && part === 0) || (!isRuled && own * far > 0) ? 1 : 0;
    const [first, last] = spanOf(raster, guess, axis, (index) => numberAt(index) >= least);
    return { first, count: last - first + 1, number: numberAt(first), isBackward: way < 0 };
  }) as Pair<{ first: number; count: number; number: number; isBackward: boolean }>;

  const { hex } = guess.grid;
  const isSwapped = (hex?.top === 'flat' ? column : row).first % 2 === 1;
  const grid = gridOf({
    width: column.count,
    height: row.count,
    hex: hex && { top: hex.top, shifted: (hex.shifted === 'odd') === isSwapped ? 'even' : 'odd' },
    numbering: {
      style,
      column: column.number,
      row: row.number,
      ...(column.isBackward && { fromEast: true }),
      ...(row.isBackward && { fromSouth: true }),
      ...(isRowFirst && { isRowFirst }),
    },
  });
  const [was, is] = [
    middleOf(guess.grid, squareAt(guess.grid, column.first, row.first)),
    middleOf(grid, 0),
  ];
  const { x: left, y: top } = onPicture(guess.fit, { x: was.x - is.x, y: was.y - is.y });
  return {
    grid,
    fit: mapValues({ ...guess.fit, left, top }, (figure) => Math.round(figure * 1e4) / 1e4),
  };
}

/** The same lines, with the other rows or columns set out. Only the map's edge tells the two apart. */
function twinOf({ grid, cells, fit, isRowFirst }: Guess, hex: Hexes): Guess {
  const twin: Grid = { ...grid, hex: { ...hex, shifted: hex.shifted === 'odd' ? 'even' : 'odd' } };
  const points = cells.map((cell) => onPicture(fit, middleOf(grid, cell))) as Pair<Point>;
  return { grid: twin, cells, isRowFirst, fit: fitThrough(twin, cells, points, fit.turn) };
}

/** `usual` is the shape to take if the picture has no lines of its own. */
export function gridThrough(
  raster: Raster,
  anchors: Pair<Anchor>,
  usual: Hexes | undefined,
): Fitted {
  const named = numbersOf(anchors);
  const guesses = guessesFor(anchors, named.numbers);
  if (guesses.length === 0)
    throw new Refusal(
      'No grid has those numbers so far apart. Check the numbers, and where you clicked.',
    );
  const clearness = (one: Guess): number =>
    contrastOf(raster, one.fit, probesOf(one.grid, cellsBetween(one)));
  const likely = guesses
    .map((one) => centred(raster, one))
    .map((one) => ({ one, score: clearness(one) }))
    .toSorted((a, b) => b.score - a.score)
    .slice(0, 4);
  const ruled = highest(
    likely.map(({ one }) => polished(raster, one)),
    (one) => clearness(one) * (one.isRowFirst ? 0.97 : 1),
  );

  if (clearness(ruled) < FAINTEST) {
    const plainest = highest(
      guesses,
      ({ grid, fit, isRowFirst }) =>
        Number(grid.hex?.top === usual?.top) -
        0.01 * Number(isRowFirst) -
        Math.abs(Math.log(fit.stretch)) -
        Math.abs(fit.turn) / 50,
    );
    return mapOf(raster, plainest, named, false);
  }
  const { hex } = ruled.grid;
  return highest(
    (hex ? [ruled, twinOf(ruled, hex)] : [ruled]).map((one) => mapOf(raster, one, named, true)),
    ({ grid, fit }) =>
      contrastOf(
        raster,
        fit,
        probesOf(
          grid,
          squaresOf(grid).filter((cell) => sidesOf(grid, cell).length < 6),
        ),
      ),
  );
}
