import { type Cells, filled, isRoll, looksLikeRow, MOST_COLUMNS } from './cells';
import { dieIn } from './die-names';
import { roleOf } from './headings';

// Tables with rolls along the top, turned so that every roll runs down one column.

const FACES = '1,2,3,4,5,6';

/** A d66 as a square: the tens down the side, and the units along the top. */
function unsquared(records: Cells[], top: number): Cells[] | undefined {
  const [units, ...tens] = records.slice(top, top + 7);
  const isSquare =
    dieIn(units?.cells[0] ?? '') === 'd66' &&
    units?.cells.slice(1).join() === FACES &&
    tens.map(({ cells }) => cells[0]).join() === FACES;
  if (!isSquare) return undefined;
  const rows = tens.flatMap(({ cells: [ten, ...texts], where }) =>
    texts.map((text, at) => ({ cells: [`${ten}${at + 1}`, text], where })),
  );
  return records.toSpliced(top, 7, { ...units, cells: ['d66', 'Result'] }, ...rows);
}

export function upright(records: Cells[]): Cells[] {
  const top = records.findIndex((record) => filled(record).length > 1);
  const square = unsquared(records, top);
  if (square) return square;
  const [rolls, ...below] = records.slice(top).filter((record) => filled(record).length > 1);
  if (!rolls || below.length === 0 || below.length >= MOST_COLUMNS) return records;
  const across = filled(rolls).slice(isRoll(rolls.cells[0] ?? '') ? 0 : 1);
  const isAcross =
    across.length > 1 &&
    across.every(isRoll) &&
    (!below.some(looksLikeRow) ||
      (below.length === 1 && across.length > 2 && roleOf(rolls.cells[0] ?? '') === 'roll')) &&
    below.every((record) => filled(record).length >= across.length);
  if (!isAcross) return records;
  const width = Math.max(...[rolls, ...below].map(({ cells }) => cells.length));
  const turned = Array.from({ length: width }, (_, column) => ({
    cells: [rolls, ...below].map(({ cells }) => cells[column] ?? ''),
    where: `${rolls.where}, column ${column + 1}`,
  }));
  const notes = records.slice(top).filter((record) => filled(record).length === 1);
  return [...records.slice(0, top), ...turned, { cells: [], where: '' }, ...notes];
}
