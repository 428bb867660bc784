import { LIMITS, mapValues, Refusal } from '../../../../engine';
import {
  columnOf,
  type Fit,
  type Grid,
  gridOf,
  type Hexes,
  middleOf,
  type Numbering,
  onPicture,
  type Point,
  readReference,
  rowOf,
  sidesOf,
  squareAt,
  squaresOf,
} from '../../../../terrain';
import {
  cellsBetween,
  centred,
  type Guess,
  guessesFor,
  highest,
  MIDDLE,
  polished,
  twinOf,
} from './guesses';
import { byteAt, type Raster } from './raster';
import { contrastOf, FAINTEST, type Pair, probesOf } from './ruled-lines';

// Fits a grid to a picture from two named cells. They settle its place and size. The picture's own
// lines settle the rest: the shape of its cells, and how much of the slant is a turn and how much a stretch.

/** A point of the picture that the player has clicked, and what he says that cell is called. */
export interface Anchor extends Point {
  typed: string;
}

interface Fitted {
  grid: Grid;
  fit: Fit;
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
    const shown = line.filter((cell) => {
      const { x, y } = onPicture(fit, middleOf(grid, cell));
      return byteAt(raster, x, y) !== undefined;
    });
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
