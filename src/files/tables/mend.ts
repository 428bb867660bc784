import { mendBands } from '../../engine/bands';
import { Refusal } from '../../engine/refusal';
import { decodeText } from '../decode';
import { MisbandedTable, type OwnTable } from './draft';
import { isDate } from './ranges';
import { readTable } from './read';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

/** The range that a spreadsheet most likely made this date from: "10-Jan" was 1-10, "Nov-45" 11-45. */
function rangeBehind(date: string): string {
  const month = MONTHS.findIndex((name) => date.toLowerCase().includes(name)) + 1;
  const figures = (date.match(/\d+/g) ?? []).map(Number);
  const small = [...(month ? [month] : []), ...figures.filter((figure) => figure < 100)].slice(
    0,
    2,
  );
  const year = figures.find((figure) => figure >= 100);
  // A range whose end is no day of the month is read as the first of a month in that year.
  const isByYear = year !== undefined && (small.length < 2 || (year < 2020 && small.includes(1)));
  const ends = isByYear ? [Math.max(...small), year % 100] : small;
  return ends.toSorted((a, b) => a - b).join('-');
}

/** A likely reading of a table that was refused, for the player to check. None if there is none. */
export function mendTable(source: Uint8Array | string): OwnTable | undefined {
  const text = typeof source === 'string' ? source : decodeText(source);
  const undated = text.replace(/[^,;\t"|\r\n]+/g, (cell) =>
    cell.length < 30 && isDate(cell.trim()) ? rangeBehind(cell) : cell,
  );
  try {
    return readTable(undated);
  } catch (error) {
    if (error instanceof MisbandedTable) return { ...error.table, rows: mendBands(error.table) };
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
