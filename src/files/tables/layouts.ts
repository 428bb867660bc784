import { abreast } from './abreast';
import {
  type Block,
  type Cells,
  filled,
  firstRange,
  isBlank,
  isRoll,
  looksLikeHeadings,
  looksLikeRow,
  MOST_COLUMNS,
  wordsOf,
} from './cells';
import { dieIn } from './die-names';
import { readGrid } from './grid';
import { isPageMark, isRemark, roleOf } from './headings';
import { checkTableCount, type Part, refuseAt } from './raw-table';
import { upright } from './upright';

// Finds the tables in a grid, and the titles and headings of each.

function isTitle(record: Cells): boolean {
  const [words = '', ...rest] = filled(record);
  return words !== '' && rest.length === 0 && !isRemark(words) && !isPageMark(words);
}

/** Where, among the lines between two tables, the second begins. */
function startIn(gap: Cells[]): number {
  const headed = gap.findLastIndex((record) => filled(record).length > 1);
  const end = headed < 0 ? gap.length : headed;
  const title = gap.slice(0, end).findLastIndex(isTitle);
  const blank = gap.slice(0, Math.max(0, title)).findLastIndex(isBlank);
  // Alone over the headings, even “Total” is a title.
  if (title < 0)
    return gap[end - 1]?.cells[0] && gap.at(end - 2)?.cells.every((cell) => !cell) && headed > 1
      ? end - 1
      : end;
  return blank < 0 ? title : blank + 1;
}

/** One table under another begins with headings of its own, or with its rolls from the bottom again. */
function stacked(records: Cells[]): Cells[][] {
  const rows = records.flatMap((record, at) => (looksLikeRow(record) ? [at] : []));
  const scores = rows.map((at) => firstRange(records[at])?.from ?? NaN);
  const starts = [0];
  let headings = records.slice(0, rows[0]).findLast((record) => filled(record).length > 1);
  let first = 0;
  for (const [index, at] of rows.entries()) {
    const after = (rows[index - 1] ?? at) + 1;
    const gap = records.slice(after, at);
    const own = gap.findLast(looksLikeHeadings);
    if (gap.length === 0 || (!headings && index - first < 2)) {
      headings ??= own;
      continue;
    }
    const [last = NaN, score = NaN, next = NaN] = scores.slice(index - 1, index + 2);
    const isShared = headings?.cells.some(
      (cell) => roleOf(cell) === 'percent' || roleOf(cell) === 'weight',
    );
    const isTitled = gap.some(isTitle);
    const isNew = own
      ? own.cells.join() !== headings?.cells.join() || !(score > last) || (isShared && isTitled)
      : !isShared &&
        score <= last &&
        score <= 3 &&
        next > score &&
        (isTitled || score === scores[first]);
    if (!isNew) continue;
    checkTableCount(starts.push(after + startIn(gap)));
    [headings, first] = [gap.findLast((record) => filled(record).length > 1), index];
  }
  return starts.map((start, index) => records.slice(start, starts[index + 1]));
}

/** Titles, headings and rows, in that order. */
function blockOf(records: Cells[]): Block {
  const known = records.findIndex(looksLikeHeadings);
  const isKnownFirst = known >= 0 && records.slice(0, known).filter(looksLikeRow).length < 2;
  const start = records.findIndex(
    (record, at) => (!isKnownFirst || at > known) && looksLikeRow(record),
  );
  const above = records.slice(0, Math.max(0, start));
  const headed = above.findLastIndex(
    isKnownFirst ? looksLikeHeadings : (record) => filled(record).length > 1,
  );
  return {
    titles: headed < 0 ? above : above.slice(0, headed),
    headings: above[headed] ?? { cells: [], where: records[0]?.where ?? 'line 1' },
    body: records.slice(headed < 0 ? above.length : headed + 1),
  };
}

/** A collection's export names the table in each row's first cell, and its rolls begin again with each. */
function byFirstColumn(block: Block): Block[] {
  const { titles, headings, body } = block;
  const rest = ({ cells, where }: Cells): Cells => ({ cells: cells.slice(1), where });
  const groups = new Map<string, Cells[]>();
  let name = '';
  for (const record of body) {
    if (looksLikeRow(record)) name = record.cells[0] || name;
    if (!groups.get(name)?.push(record)) groups.set(name, [record]);
  }
  const isGrouped =
    groups.size > 1 &&
    [...groups].every(([key, own]) => {
      const rows = own.filter(looksLikeRow).map(rest);
      return (
        !isRoll(key) &&
        rows.length > 1 &&
        rows.every(looksLikeRow) &&
        (firstRange(rows[0])?.from ?? 4) <= 3
      );
    });
  if (!isGrouped || headings.cells.some((cell) => roleOf(cell) === 'weight')) return [block];
  return [...groups].map(([column, own]) => ({
    titles,
    column,
    headings: rest(headings),
    body: own.map((record) => (filled(record).length > 1 ? rest(record) : record)),
  }));
}

export function tablesInGrid(records: Cells[]): Part[] {
  const wide = records.find(({ cells }) => cells.length > MOST_COLUMNS);
  if (wide) refuseAt(wide.where, `it is past the limit of ${MOST_COLUMNS} columns`);
  const blanks = records.flatMap((record, at) => (isBlank(record) ? [at] : []));
  const paragraphs = [0, ...blanks].map((start, index) => records.slice(start, blanks[index]));
  return stacked(paragraphs.flatMap(upright))
    .flatMap((own) => byFirstColumn(blockOf(upright(own))))
    .flatMap(abreast)
    .map((block) => ({
      where: block.headings.where,
      name: block.titles.map((title) => wordsOf(title).words).find(Boolean),
      isDoubtful: !block.headings.cells.some(
        (cell) => dieIn(cell) ?? /^(?:roll|dice|die)\b/i.test(cell),
      ),
      read: () => readGrid(block),
    }));
}
