import { holdsNumbers, roleOf } from './headings';
import { isDate, rangeIn } from './ranges';
import type { Range, Words } from './raw-table';

/** One row of a spreadsheet or of a Markdown table. */
export interface Cells {
  cells: string[];
  where: string;
}

/** One table's share of a grid. With no headings, their cells are none. */
export interface Block {
  titles: Cells[];
  headings: Cells;
  body: Cells[];
  /** What it is called among others of the same title. */
  column?: string;
}

export const MOST_COLUMNS = 100;

export function filled({ cells }: Cells): string[] {
  return cells.filter(Boolean);
}

export function isBlank(record: Cells): boolean {
  return filled(record).length === 0;
}

export function wordsOf(record: Cells): Words {
  return { words: filled(record).join(', '), where: record.where };
}

export function isRoll(cell: string): boolean {
  return rangeIn(cell) !== undefined || isDate(cell);
}

/** Past the first cell, "+1" may as well head a column. */
export function looksLikeRow(record: Cells): boolean {
  const cells = filled(record).slice(0, MOST_COLUMNS);
  return (
    cells.length > 1 &&
    cells.some(
      (cell, at) =>
        (isRoll(cell) && (at === 0 || !rangeIn(cell)?.isWeak)) || /^0[.,]\d+$/.test(cell),
    )
  );
}

export function looksLikeHeadings(record: Cells): boolean {
  const cells = filled(record).slice(0, MOST_COLUMNS);
  return (
    cells.length > 1 && cells.some((cell) => holdsNumbers(roleOf(cell))) && !looksLikeRow(record)
  );
}

export function rangesDown(rows: Cells[], column: number): Range[] {
  return rows.flatMap(({ cells }) => rangeIn(cells[column] ?? '') ?? []);
}

export function firstRange(record: Cells | undefined): Range | undefined {
  return record?.cells.map(rangeIn).find(Boolean);
}
