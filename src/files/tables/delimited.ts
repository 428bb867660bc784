import Papa from 'papaparse';
import { unguarded } from '../escapes';
import { type Draft, refuseAt, tidy } from './draft';
import { type Cells, looksLikeHeadings, looksLikeRow, readGrid } from './grid';
import { openingOf } from './ranges';

const DELIMITERS = ['\t', ';', ',', '|'];
/** Enough of a file to tell its separator by. */
const SAMPLE = 50_000;

interface Sheet {
  records: Cells[];
  /** Where a quotation mark first opens a cell and does not close it. */
  broken?: string;
}

function cellOf(raw: string): string {
  return unguarded(tidy(raw));
}

function sheetOf(text: string, delimiter: string): Sheet {
  // Typed by hand, a file has a space before its quotation marks, which would hide them.
  const isPadded = text.includes(`${delimiter} "`) && !text.includes(`${delimiter}"`);
  const source = isPadded ? text.replaceAll(`${delimiter} "`, `${delimiter}"`) : text;
  const { data, errors } = Papa.parse<string[]>(source, { delimiter, newline: '\n' });
  let line = 1;
  const records = data.map((raw) => {
    const where = `line ${line}`;
    line += raw.join('').split('\n').length;
    return { cells: raw.slice(0, raw.findLastIndex(Boolean) + 1).map(cellOf), where };
  });
  return { records, broken: errors[0] && (records[errors[0].row ?? 0]?.where ?? 'line 1') };
}

/** In "1,2 Rain" over "3,4 Sun" the commas part scores. In "1,2 wolves" over "2,Calm" they part cells. */
function listsScores(lines: string[]): boolean {
  const [first, second] = lines.map((line) => openingOf(line)?.range);
  const isListed =
    /^[\d, ]{3,40} \p{L}/u.test(lines[0] ?? '') && !/^[\d, ]{1,40}, \p{L}/u.test(lines[0] ?? '');
  return isListed && first !== undefined && first.to > first.from && second?.from === first.to + 1;
}

/** The separator that finds the most rows, unless more are found with none. */
function delimiterOf(sample: string): string | undefined {
  let best: string | undefined;
  const lines = sample.split('\n').map(tidy).filter(openingOf);
  let most = 2 * lines.length - 1;
  for (const delimiter of DELIMITERS) {
    if (delimiter === ',' && listsScores(lines)) continue;
    const { records } = sheetOf(sample, delimiter);
    const rows = records.filter(looksLikeRow).length;
    const score = 2 * rows + (records.some(looksLikeHeadings) ? 3 : 0);
    if (rows > 0 && score > most) [best, most] = [delimiter, score];
  }
  return best;
}

/** Reads CSV, TSV and their kin. Undefined if the text is not in columns. */
export function readDelimited(whole: string): Draft | undefined {
  // Excel's hint. Its line is left empty, so that line numbers hold.
  const text = whole.replace(/^"?sep=[,;|\t][",;\t]{0,200}$/im, '');
  const delimiter = delimiterOf(text.slice(0, SAMPLE));
  if (delimiter === undefined) return undefined;
  const { records, broken } = sheetOf(text, delimiter);
  if (broken === undefined) return readGrid(records);
  // A web page's table is pasted with tabs, and its quotation marks are only part of the words.
  if (delimiter !== '\t') refuseAt(broken, 'a quotation mark opens a cell and does not close it');
  return readGrid(
    text
      .split('\n')
      .map((line, index) => ({ cells: line.split('\t').map(cellOf), where: `line ${index + 1}` })),
  );
}
