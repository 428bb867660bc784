import { mendBands } from '../../engine';
import { isDate } from './ranges';
import type { TableReading } from './raw-table';
import { type Found, nameOf, readTables } from './read';
import { UNTITLED } from './settle';

/** A table for the player to take. With a cause it was refused, and its reading, if any, is mended. */
export interface Offer {
  name: string;
  cause?: string;
  reading?: TableReading | undefined;
}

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

function undated(text: string): string {
  return text.replace(/[^,;\t"|\r\n]+/g, (cell) =>
    cell.length < 30 && isDate(cell.trim()) ? rangeBehind(cell) : cell,
  );
}

function mended(found: Found | undefined, cause: string): TableReading | undefined {
  const reading = found && 'cause' in found ? found.misbanded : found;
  if (!reading) return undefined;
  const { table, notes } = reading;
  return {
    table: { ...table, rows: mendBands(table) },
    notes: [`It was mended, keeping each row’s top score. ${cause}`, ...notes],
  };
}

/** The tables in a text. One with no name of its own takes its file's. */
export function offersIn(text: string, file = ''): Offer[] {
  const found = readTables(text);
  const isDated = found.some((each) => 'cause' in each && !each.misbanded);
  const redated = isDated ? readTables(undated(text)) : [];
  const stem = file.replace(/(?<=.)\.\w+$/, '').slice(0, 190) || UNTITLED;
  return found.map((each, index) => {
    const own = nameOf(each);
    const name = own === UNTITLED ? `${stem}${found.length > 1 ? ` ${index + 1}` : ''}` : own;
    const cause = 'cause' in each ? each.cause : undefined;
    const reading = 'cause' in each ? mended(each.misbanded ?? redated[index], each.cause) : each;
    return { name, cause, reading: reading && { ...reading, table: { ...reading.table, name } } };
  });
}
