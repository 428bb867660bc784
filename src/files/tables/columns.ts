import { listed } from '../../engine';
import { type Block, type Cells, isRoll, looksLikeRow, rangesDown } from './cells';
import { type Role, roleOf } from './headings';
import { follows, isDate, isSingle } from './ranges';
import { quoted, type Range, type RawTable, refuseAt } from './raw-table';

// Which of a grid's columns hold the rolls.

export interface Columns {
  /** One column of rolls or shares, or the two of "from" and "to". */
  at: number[];
  numbers?: RawTable['numbers'];
}

function columnsByHeading(headings: Cells, rows: Cells[]): Columns | undefined {
  const roles = headings.cells.map(roleOf);
  const headed = (role: Role): number[] => roles.flatMap((each, at) => (each === role ? [at] : []));
  const [from, to, roll] = [headed('from'), headed('to'), headed('roll')];
  const isPair = from.length === 1 && to.length === 1;
  // Beside a column of rolls, "Min" and "Max" count something else.
  if (roll.length === 1 && (!isPair || runsOn(rows, roll[0] ?? 0)))
    return { at: roll, numbers: 'roll' };
  if (isPair) return { at: [...from, ...to], numbers: 'roll' };
  for (const numbers of ['percent', 'weight'] as const) {
    const at = headed(numbers);
    if (at.length !== 1 || roll.length > 0) continue;
    // "%" heads percentile rolls as often as it heads shares.
    return { at, numbers: rangesDown(rows, at[0] ?? 0).every(isSingle) ? numbers : 'roll' };
  }
  return undefined;
}

/** A last row may be 00, and a d66 goes from 16 to 21. */
function comesNext(range: Range, before: Range): boolean {
  return (
    follows(range, before) ||
    range.to === 0 ||
    (before.to % 10 === 6 && range.from === before.to + 5)
  );
}

/** Whether the column's numbers follow one another, as a table's rolls do. */
export function runsOn(rows: Cells[], column: number): boolean {
  const down = rangesDown(rows, column);
  const ranges = follows(down[0], down[1]) ? down.toReversed() : down;
  const [first] = ranges;
  return (
    first !== undefined &&
    (ranges.length > 1 || !isSingle(first)) &&
    (first.from <= 3 || first.from === 11) &&
    ranges.slice(1).every((range, at) => comesNext(range, ranges[at] ?? first))
  );
}

function columnsByContent(headings: Cells, rows: Cells[], first: Cells): Columns {
  const all = [...first.cells.keys()].filter(
    (column) => rows.filter(({ cells }) => isRoll(cells[column] ?? '')).length * 2 > rows.length,
  );
  const [left = 0, right] = all;
  const isAfter = left > 0 && first.cells[0] !== '' && headings.cells.length === 0;
  if (all.length === 1) return { at: all, numbers: isAfter ? 'after' : undefined };
  const running = all.filter((column) => runsOn(rows, column));
  const isPair =
    all.length === 2 &&
    right === left + 1 &&
    rows.every(({ cells }) => /^\d+ \d*$/.test(`${cells[left]} ${cells[right] ?? ''}`)) &&
    rows.some(({ cells }) => cells.filter(Boolean).length > 2);
  // Beside 1, 2, 3 stand results, unless they too could be the rows' ends.
  const isResult =
    running.includes(left) &&
    rows
      .slice(0, -1)
      .some(({ cells }) => Number(cells[left]) !== Number(cells[left + 1] || cells[left]));
  if (isPair && !isResult) return { at: all, numbers: 'roll' };
  const ranged = running.filter((column) => !rangesDown(rows, column).every(isSingle));
  const likely = running.length === 1 ? running : ranged;
  if (likely.length === 1) return { at: likely, numbers: 'roll' };
  return refuseAt(
    first.where,
    'it is not clear which column holds the roll. Head one “Roll”, or two “From” and “To”',
  );
}

function refuseDates(rows: Cells[], { at }: Columns): void {
  const dated = rows
    .flatMap(({ cells, where }) =>
      at
        .map((column) => cells[column] ?? '')
        .filter(isDate)
        .map((date) => ({ date, where })),
    )
    .slice(0, 10);
  if (dated.length === 0) return;
  refuseAt(
    listed(dated.map(({ where }) => where)),
    `a spreadsheet has turned ranges into dates (${listed(dated.map(({ date }) => quoted(date)))}). ` +
      'Format the column as text and type them again, or use two columns, “From” and “To”',
  );
}

export function columnsOf({ headings, body }: Block): Columns {
  const rows = body.filter(looksLikeRow);
  const columns =
    columnsByHeading(headings, rows) ?? columnsByContent(headings, rows, rows[0] ?? headings);
  refuseDates(rows, columns);
  return columns;
}
