import { LIMITS } from '../../engine';
import { type Block, type Cells, filled, isRoll, looksLikeRow, rangesDown } from './cells';
import { runsOn } from './columns';
import { dieIn } from './die-names';
import { roleOf } from './headings';
import { follows, isSingle } from './ranges';

// A page is wide, so books set things side by side: a long table's halves, several short tables, or
// a column of rolls for each kind of ground.

function withColumns({ titles, headings, body }: Block, columns: number[]): Block {
  const part = ({ cells, where }: Cells): Cells => ({
    cells: columns.map((column) => cells[column] ?? ''),
    where,
  });
  return {
    // One title stands over them all.
    titles: titles.map((title) => (filled(title).length > 1 ? part(title) : title)),
    headings: headings.cells.length > 0 ? part(headings) : headings,
    body: body.map(part),
  };
}

function widthOf({ headings, body }: Block): number {
  return body.reduce((most, { cells }) => Math.max(most, cells.length), headings.cells.length);
}

/** The columns that hold nothing but rolls, and dashes where they have none. */
function rollColumns(block: Block): number[] {
  const rows = block.body.filter(looksLikeRow);
  return [...Array(widthOf(block)).keys()].filter((column) => {
    const written = rows
      .map(({ cells }) => cells[column] ?? '')
      .filter((cell) => !/^[-–—]*$/.test(cell));
    return written.length > 0 && written.every(isRoll);
  });
}

/** Where each part begins: at headings that come again, or at each column of rolls. */
function startsOf(block: Block): number[] {
  const { cells } = block.headings;
  const [first = '', second] = cells;
  const width = cells.findIndex((cell, at) => at > 1 && cell === first && cells[at + 1] === second);
  if (width > 0 && first !== '') return [...cells.keys()].filter((column) => column % width === 0);
  const rolls = rollColumns(block);
  const [own, ...others] = rolls;
  if (
    own === undefined ||
    block.body.some((record) => looksLikeRow(record) && record.cells.slice(0, own).some(Boolean))
  )
    return [];
  const all = rolls.flatMap((column) =>
    rangesDown(block.body, column).map((range) => ({ column, range })),
  );
  const further = others.filter((column) => {
    const heading = cells[column] ?? '';
    const [top] = rangesDown(block.body, column);
    const carriesOn = all.some((other) => other.column < column && follows(top, other.range));
    const hasWords =
      !rolls.includes(column + 1) && block.body.some((record) => record.cells[column + 1]);
    const isAlike = heading === '' || heading === cells[own] || roleOf(heading) === 'roll';
    return column > own + 1 && hasWords && isAlike && (carriesOn || runsOn(block.body, column));
  });
  return further.length > 0 ? [own, ...further] : [];
}

/** "Day | Night | Encounter" is a table for each, with the same words. */
function byRollColumn(block: Block): Block[] {
  const { headings, body, titles } = block;
  const rolls = rollColumns(block).filter(
    (column) => headings.cells[column] && runsOn(body, column),
  );
  const isEach =
    rolls.length > 1 && rolls.every((column) => !rangesDown(body, column).every(isSingle));
  const rest = [...Array(widthOf(block)).keys()].filter((column) => !rolls.includes(column));
  // Under one column headed "d6", "1-2" and "3-4" in another are its results.
  const headed = headings.cells.filter((cell) => roleOf(cell) === 'roll');
  if (!isEach || rest.length === 0 || headed.length === 1) return [block];
  return rolls.map((column) => {
    const own = withColumns(block, [column, ...rest]);
    const heading = headings.cells[column] ?? '';
    return {
      titles,
      column: heading,
      headings: { ...own.headings, cells: own.headings.cells.with(0, dieIn(heading) ?? 'Roll') },
      body: own.body.filter(
        (record, at) => !body[at] || !looksLikeRow(body[at]) || isRoll(record.cells[0] ?? ''),
      ),
    };
  });
}

/** The tables that stand side by side in a block. Parts whose rolls carry on are one table. */
export function abreast(block: Block): Block[] {
  if (block.body.filter(looksLikeRow).length > LIMITS.tableRows) return [block];
  const starts = startsOf(block);
  if (starts.length < 2) return byRollColumn(block);
  const columns = [...Array(widthOf(block)).keys()];
  const tables: Block[] = [];
  for (const [index, start] of starts.entries()) {
    const part = withColumns(block, columns.slice(start, starts[index + 1]));
    const last = tables.at(-1);
    const at = rollColumns(part)[0] ?? 0;
    const [[top], [lastTop]] = [rangesDown(part.body, at), rangesDown(last?.body ?? [], at)];
    const [die, lastDie] = [part, last].map((each) => dieIn(each?.headings.cells[at] ?? ''));
    const isShared = part.headings.cells.some(
      (cell) => roleOf(cell) === 'percent' || roleOf(cell) === 'weight',
    );
    const isAfresh = top && lastTop && top.from <= lastTop.from && !isShared;
    if (!last || isAfresh || (die && die !== lastDie)) tables.push(part);
    else last.body = [...last.body, ...part.body];
  }
  return tables;
}
