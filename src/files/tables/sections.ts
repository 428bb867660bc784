import { isDie, LIMITS, rangeOf, sumOf } from '../../engine';
import { dieIn, unmodified } from './die-names';
import { isHeadingLine, isPageMark, isRemark } from './headings';
import { isLowerCase, type Line, linesOf } from './lines';
import { readProse } from './prose';
import { closingOf, follows, isSingle } from './ranges';
import { checkTableCount, leaving, type Part, type Range } from './raw-table';

// Finds where one table ends and the next begins, in text.

/** Where the title begins among the lines above a table. Their count, if they hold none. */
function titleIn(gap: Line[]): number {
  const isWorded = ({ words }: Line): boolean =>
    !isHeadingLine(words) && !isPageMark(words) && !isRemark(words) && !isLowerCase(words);
  const tests = [
    ({ mark }: Line): boolean => mark === 'title',
    (line: Line): boolean => isWorded(line) && line.isAfterBlank && !/[.!]$/.test(line.words),
    (line: Line): boolean => isWorded(line) && line.isAfterBlank,
    (line: Line): boolean => isWorded(line) && dieIn(line.words) !== undefined,
    isWorded,
  ];
  const found = tests.map((test) => gap.findLastIndex(test)).find((at) => at >= 0);
  const headed = gap.findIndex(({ words }) => isHeadingLine(words));
  return found ?? (headed < 0 ? gap.length : headed);
}

function isLowestOf(titles: Line[], { from }: Range): boolean {
  const die = unmodified(titles.map(({ words }) => dieIn(words)).findLast(Boolean) ?? '');
  return isDie(die) && from <= rangeOf(die)[0];
}

/** Whether a roll, under these titles, begins again from the bottom after the table's rolls so far. */
function beginsAgain(
  range: Range,
  next: Range | undefined,
  soFar: Range[],
  titles: Line[],
  words: string,
): boolean {
  const [last, beforeLast] = [soFar.at(-1), soFar.at(-2)];
  if (!last || soFar.length > LIMITS.tableRows) return false;
  if (range.isPercent) {
    return (
      soFar.every(({ isPercent }) => isPercent) &&
      Math.abs(sumOf(soFar, ({ from }) => from) - 100) < 1e-6
    );
  }
  // One number alone is a title's, as in "100 Omens".
  if (!beforeLast && isSingle(last)) return false;
  const isDescending = follows(last, range) && (!beforeLast || follows(beforeLast, last));
  const isAmid = follows(next, last) && !follows(next, range);
  if (follows(range, last) || isDescending || isAmid) return false;
  const lowest = Math.min(...soFar.map(({ from }) => from));
  const isTitled = titles.length > 0;
  const isRunOn = isTitled && range.from === lowest && words.includes(` ${range.to + 1}`);
  const isLow = range.from <= Math.min(last.to, isTitled ? Math.max(lowest, 3) : lowest);
  const isRising = beforeLast !== undefined && next !== undefined && next.from > range.to;
  return isLowestOf(titles, range) || isRunOn || (isLow && isRising);
}

/** A new table has a title or a space above it. */
function startsByRolls(lines: Line[], ranges: (Range | undefined)[]): number[] {
  const rows = ranges.flatMap((range, at) => (range ? [{ range, at }] : []));
  const starts: number[] = [];
  let soFar: Range[] = [];
  for (const [index, { range, at }] of rows.entries()) {
    const last = rows[index - 1]?.at ?? at;
    // A roll on a line of its own has its words on the next.
    const after = last + (lines[last]?.opening?.text === '' ? 2 : 1);
    const gap = lines.slice(after, at);
    const titles = gap.slice(titleIn(gap));
    const { isAfterBlank = false, words = '' } = lines[at] ?? {};
    const isApart = after <= at && (titles.length > 0 || isAfterBlank);
    if (isApart && beginsAgain(range, rows[index + 1]?.range, soFar, titles, words)) {
      checkTableCount(starts.push(at - titles.length));
      soFar = [];
    }
    soFar.push(range);
  }
  const above = lines.slice(0, rows[0]?.at);
  const first = titleIn(above);
  const isSetOff = above[first]?.isAfterBlank === true || above[first]?.mark === 'title';
  return starts.length > 0 ? [isSetOff ? first : 0, ...starts] : [0];
}

/** Lists with no rolls are parted by their headings. */
function startsByHeadings(lines: Line[]): number[] {
  const starts = lines.flatMap(({ mark }, at) =>
    mark === 'title' && lines[at + 1] && lines[at + 1]?.mark !== 'title' ? [at] : [],
  );
  return starts.length > 1 ? starts : [0];
}

/** `skipped` is how many of the file's lines come before these. */
export function tablesInText(raw: string[], skipped = 0): Part[] {
  const lines = linesOf(raw, skipped);
  const leading = lines.map(({ opening }) => opening?.range);
  const closing = lines.map(({ words, mark }) =>
    mark === 'title' ? undefined : closingOf(words)?.range,
  );
  const [led, closed] = [leading, closing].map((ranges) => ranges.filter(Boolean).length);
  const ranges = (led ?? 0) * 2 >= (closed ?? 0) ? leading : closing;
  const starts =
    ranges.filter(Boolean).length > 1 ? startsByRolls(lines, ranges) : startsByHeadings(lines);
  checkTableCount(starts.length);
  return starts.map((start, index) => {
    const own = lines.slice(start, starts[index + 1]);
    return {
      where: own[0]?.where ?? 'line 1',
      name: own[0]?.opening ? undefined : own[0]?.words,
      isDoubtful: !own.some(({ opening }) => opening),
      read: () => leaving(readProse(own), index === 0 ? lines.slice(0, start) : []),
    };
  });
}
