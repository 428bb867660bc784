import { isDie, rangeOf } from '../../engine/dice';
import { dieIn, unmodified } from './die-names';
import { checkTableCount, leaving, type Part, type Range } from './draft';
import { isHeadingLine, isPageMark, isRemark } from './headings';
import { isLowerCase, type Line, linesOf } from './lines';
import { readProse } from './prose';
import { closingOf, follows } from './ranges';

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

/** A new table has a title or a space above it, and its rolls begin again from the bottom. */
function startsByRolls(lines: Line[], ranges: (Range | undefined)[]): number[] {
  const rows = ranges.flatMap((range, at) => (range ? [{ range, at }] : []));
  const starts: number[] = [];
  let [count, lowest, shares] = [0, Infinity, 0];
  for (const [index, { range, at }] of rows.entries()) {
    const [last, next] = [rows[index - 1], rows[index + 1]?.range];
    // A roll on a line of its own has its words on the next.
    const after = last ? last.at + (lines[last.at]?.opening?.text === '' ? 2 : 1) : at;
    const gap = lines.slice(after, at);
    const titles = gap.slice(titleIn(gap));
    const isApart = after <= at && (titles.length > 0 || lines[at]?.isAfterBlank === true);
    const isAgain =
      count > 1 &&
      range.from <= (titles.length > 0 ? Math.max(lowest, 3) : lowest) &&
      range.from <= (last?.range.to ?? 0);
    const isRunOn =
      titles.length > 0 && range.from === lowest && lines[at]?.words.includes(` ${range.to + 1}`);
    const isNew = range.isPercent
      ? Math.abs(shares - 100) < 1e-6
      : !follows(range, last?.range) &&
        (!follows(next, last?.range) || follows(next, range)) &&
        (isLowestOf(titles, range) ||
          isRunOn === true ||
          (isAgain && next !== undefined && next.from > range.to));
    if (last && isApart && isNew) {
      checkTableCount(starts.push(at - titles.length));
      [count, lowest, shares] = [0, Infinity, 0];
    }
    [count, lowest, shares] = [count + 1, Math.min(lowest, range.from), shares + range.from];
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
