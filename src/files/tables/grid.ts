import { type Block, type Cells, filled, looksLikeRow, wordsOf } from './cells';
import { type Columns, columnsOf } from './columns';
import { captionOf, isPageMark, isRemark, roleOf } from './headings';
import { decimal, rangeIn } from './ranges';
import {
  checkRowCount,
  quoted,
  type Range,
  type RawRow,
  type RawTable,
  refuseAt,
  type Words,
} from './raw-table';

// One table in columns: a spreadsheet's, a web page's or Markdown's.

function rangeAt({ cells }: Cells, { at, numbers }: Columns): Range | undefined {
  const [first = '', second] = at.map((column) => cells[column] ?? '');
  if (numbers !== 'roll' && numbers && /^\d{1,6}[.,]\d{1,20}$/.test(first))
    return { from: decimal(first), to: decimal(first) };
  // A mark that points to a footnote is no part of the roll.
  const start = rangeIn(first.replace(/(?<=\d)[*†‡]{1,3}$/, ''));
  if (!second) return start;
  const end = rangeIn(second);
  return start && end && { from: start.from, to: end.to };
}

function faultInRoll({ cells }: Cells, { at }: Columns): string {
  const ends = at.map((column) => cells[column] ?? '');
  const roll = ends.filter(Boolean).join(' to ');
  if (roll === '') return 'the row has no roll';
  if (ends[0] === '') return `the row ends at ${quoted(roll)}, but has no first score`;
  return `${quoted(roll)} is not a roll or a range`;
}

/** The columns that are about the table and not of it: notes, odds, and a spreadsheet's own count. */
function asidesOf({ headings, body }: Block, { at }: Columns): number[] {
  const rows = body.filter(looksLikeRow);
  const others = [...headings.cells.keys()].filter((column) => !at.includes(column));
  const asides = others.filter((column) => {
    const heading = headings.cells[column] ?? '';
    if (heading !== '') return roleOf(heading) === 'aside' || roleOf(heading) === 'percent';
    return column === 0 && rows.every(({ cells }) => /^\d+$/.test(cells[0] ?? ''));
  });
  // Under "Roll" and "Notes" alone, the notes are the words.
  return asides.length === others.length ? asides.slice(0, -1) : asides;
}

/** The words of a row. A further column keeps its heading, and an unquoted comma its place. */
function textAt({ cells }: Cells, headings: string[], unworded: number[]): string {
  const kept = [...cells.keys()].filter((column) => cells[column] && !unworded.includes(column));
  const main = kept.find((column) => roleOf(headings[column] ?? '') === 'text') ?? kept[0];
  if (main === undefined) return '';
  const further = kept
    .filter((column) => column !== main)
    .map((column) => `${headings[column] ? `; ${headings[column]}:` : ','} ${cells[column]}`);
  return cells[main] + further.join('');
}

function readRows(
  block: Block,
  columns: Columns,
  asides: number[],
): { rows: RawRow[]; left: Words[] } {
  const {
    body,
    headings: { cells: headings },
  } = block;
  const [rows, left]: [RawRow[], Words[]] = [[], []];
  const last = body.findLastIndex((record) => rangeAt(record, columns));
  const isRepeat = (record?: Cells): boolean =>
    headings.length > 0 && record?.cells.join() === headings.join();
  let isPastBlank = false;
  for (const [index, record] of body.entries()) {
    const words = record.cells.filter((cell, at) => cell && !asides.includes(at));
    const range = rangeAt(record, columns);
    const text = textAt(record, headings, [...columns.at, ...asides]);
    isPastBlank ||= index > last && words.length === 0;
    if ((words.every((word) => /^[-=–—]+$/.test(word)) && !range) || isRepeat(record)) continue;
    const above = rows.at(-1);
    const [first = ''] = words;
    const isTotal = columns.numbers !== 'roll' && index === last && /^(?:total|sum)$/i.test(text);
    const isRunningHead =
      words.length === 1 &&
      (isPageMark(first) ||
        isRepeat(body.slice(index + 1, index + 5).find((next) => filled(next).length > 1)));
    if (range && !isTotal) {
      checkRowCount(rows.push({ ...range, text, where: record.where }));
    } else if (above && words.length === 1 && !isPastBlank && /^\p{Ll}/u.test(first)) {
      above.text += ` ${first}`;
    } else if (
      isTotal ||
      isRunningHead ||
      isRemark(first) ||
      (isPastBlank && !looksLikeRow(record))
    ) {
      left.push(wordsOf(record));
    } else {
      refuseAt(record.where, faultInRoll(record, columns));
    }
  }
  return { rows, left };
}

/** Reads titles, headings, rows and notes, with the columns in any order. */
export function readGrid(block: Block): RawTable {
  const { titles, headings, body } = block;
  const count = body.filter(looksLikeRow).length;
  if (count === 0) return { rows: [] };
  // One more may be a total.
  checkRowCount(count - 1);
  const columns = columnsOf(block);
  const asides = asidesOf(block, columns);
  const { rows, left } = readRows(block, columns, asides);
  const caption = captionOf(
    titles.map(wordsOf),
    columns.at.map((column) => headings.cells[column] ?? ''),
  );
  const unused = asides
    .filter((column) => body.some(({ cells }) => cells[column]))
    .map((column) => ({ words: headings.cells[column] || '#', where: `column ${column + 1}` }));
  // It may have been a row, whose roll is spelt in a way that is not known here.
  const isUnknown = filled(headings).length > 0 && !headings.cells.some(roleOf);
  return {
    ...caption,
    column:
      block.column ??
      headings.cells.find((cell, at) => cell && !columns.at.includes(at) && !roleOf(cell)),
    numbers: columns.numbers,
    rows,
    left: [...caption.left, ...unused, ...left],
    notes: isUnknown
      ? [`${quoted(wordsOf(headings).words)} (${headings.where}) is taken as the headings.`]
      : [],
  };
}
