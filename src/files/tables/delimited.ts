import Papa from 'papaparse';
import { sumOf } from '../../engine';
import { unguarded } from '../text/escapes';
import { type Cells, looksLikeHeadings, looksLikeRow } from './cells';
import { tablesInGrid } from './layouts';
import { closingOf, follows, openingOf } from './ranges';
import { checkCellCount, type Part, refuseAt, tidy } from './raw-table';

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

/** Typed by hand, a file has spaces before its quotation marks, which would hide them. */
function unpadded(text: string, delimiter: string): string {
  const quotedCell = new RegExp(
    `(^|[${delimiter}])( {0,80})("[^"]*(?:""[^"]*){0,2000}")(?= *(?:[${delimiter}]|$))`,
    'gm',
  );
  return text.replace(quotedCell, (whole, mark: string, _, cell: string, at: number) => {
    // In `1,He cries, "Halt"` they are the words' own.
    const before =
      text
        .slice(Math.max(0, at - 200), at)
        .split('\n')
        .at(-1) ?? '';
    const isSpeech =
      before.includes(delimiter) && /\p{L}$/u.test(before) && !before.includes(`${delimiter} `);
    return isSpeech ? whole : mark + cell;
  });
}

/** A spreadsheet fills out each row with empty cells. */
function widthOf(raw: string[]): number {
  return raw.findLastIndex(Boolean) + 1;
}

function sheetOf(text: string, delimiter: string): Sheet {
  const source = unpadded(text, delimiter);
  const { data, errors } = Papa.parse<string[]>(source, { delimiter, newline: '\n' });
  checkCellCount(sumOf(data, widthOf));
  let line = 1;
  const records = data.map((raw) => {
    const where = `line ${line}`;
    line += raw.join('').split('\n').length;
    return { cells: raw.slice(0, widthOf(raw)).map(cellOf), where };
  });
  return { records, broken: errors[0] && (records[errors[0].row ?? 0]?.where ?? 'line 1') };
}

/** In "1,2 Rain" over "3,4 Sun" the commas part scores. In "1,2 wolves" over "2,Calm" they part cells. */
function listsScores(lines: string[]): boolean {
  const [first, second] = lines.map((line) => openingOf(line)?.range);
  const isListed =
    /^[\d, ]{3,40} \p{L}/u.test(lines[0] ?? '') && !/^[\d, ]{1,40}, \p{L}/u.test(lines[0] ?? '');
  return isListed && first !== undefined && first.to > first.from && follows(second, first);
}

/** In "12,5% Fog" over "87,5% Sun" the commas are decimal, since that makes the shares a whole. */
function listsShares(lines: string[]): boolean {
  return [openingOf, closingOf].some((find) => {
    const shares = lines
      .flatMap((line) => find(line)?.range ?? [])
      .filter(({ isPercent }) => isPercent);
    return Math.abs(sumOf(shares, ({ from }) => from) - 100) < 1;
  });
}

/** The separator that finds the most rows, unless more are found with none. */
function delimiterOf(sample: string): string | undefined {
  let best: string | undefined;
  const all = sample.split('\n').map(tidy);
  const lines = all.filter((line) => openingOf(line) && !openingOf(line)?.range.isWeak);
  let most = 2 * lines.length - 1;
  for (const delimiter of DELIMITERS) {
    if (delimiter === ',' && (listsScores(lines) || (/\d,\d+ ?%/.test(sample) && listsShares(all))))
      continue;
    const { records } = sheetOf(sample, delimiter);
    const rows = records.filter(looksLikeRow).length;
    const score = 2 * rows + (records.some(looksLikeHeadings) ? 3 : 0);
    if (rows > 0 && score > most) [best, most] = [delimiter, score];
  }
  return best;
}

/** Reads CSV, TSV and their kin. Undefined if the text is not in columns. */
export function readDelimited(whole: string): Part[] | undefined {
  // Excel's hint. Its line is left empty, so that line numbers hold.
  const text = whole.replace(/^"?sep=[,;|\t][",;\t]{0,200}$/im, '');
  // Whole lines only: one that is cut short would count against the true separator.
  const end = text.length > SAMPLE ? text.lastIndexOf('\n', SAMPLE) : -1;
  const delimiter = delimiterOf(text.slice(0, end > 0 ? end : SAMPLE));
  if (delimiter === undefined) return undefined;
  const { records, broken } = sheetOf(text, delimiter);
  if (broken === undefined) return tablesInGrid(records);
  // A web page's table is pasted with tabs, and its quotation marks are only part of the words.
  if (delimiter !== '\t') refuseAt(broken, 'a quotation mark opens a cell and does not close it');
  const rows = text.split('\n').map((line) => line.split('\t'));
  checkCellCount(sumOf(rows, ({ length }) => length));
  return tablesInGrid(
    rows.map((raw, index) => ({ cells: raw.map(cellOf), where: `line ${index + 1}` })),
  );
}
