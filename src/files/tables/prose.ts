import { isDie, rangeOf } from '../../engine';
import { captionOf, isHeadingLine, isPageMark } from './headings';
import type { Line } from './lines';
import { underDie, unnumbered } from './list';
import { closingOf, follows, isSingle, openingOf } from './ranges';
import { cited, type Range, type RawTable } from './raw-table';
import { unstacked, untangled } from './run-on';
import { rowsIn } from './wrapped';

// One table in text with no columns left in it, as it is typed or copied from a PDF.

/** A title may begin with a number, as "100 Rumours" does. It stands apart, above the first score. */
function hasNumberedTitle([first, second, third]: Line[]): boolean {
  const range = first?.opening?.range;
  if (!range || !second || range.from !== range.to || range.from < 3 || range.isPercent)
    return false;
  return (
    isHeadingLine(second.words) ||
    (second.isAfterBlank && second.opening?.range.from === 1 && !third?.isAfterBlank)
  );
}

/** In a table that is run together, the title may share a line with the rows. */
function withTitleApart(lines: Line[]): Line[] {
  const [first, ...rest] = lines;
  const start = first?.words.search(/(?<= )0?1(?:[.):]| ?[-–—] ?\d)/) ?? -1;
  if (!first || start < 0 || lines.some(({ opening }) => opening && opening.range.from <= 1))
    return lines;
  const words = first.words.slice(start);
  const title = first.words.slice(0, start).replace(/:? $/, '');
  return [
    { ...first, words: title, opening: undefined },
    { ...first, words, opening: openingOf(words) },
    ...rest,
  ];
}

function isCountedTwice(lines: Line[]): boolean {
  const ranges = lines.flatMap(({ opening }) => opening?.range ?? []);
  const isAgain = (range: Range, at: number): boolean =>
    at > 0 && range.from === 1 && follows(ranges[at + 1], range);
  return ranges.every(isSingle) && ranges[0]?.from === 1 && ranges.some(isAgain);
}

/** Magazines often print the roll after the words. Undefined if this table does not. */
function withRollsLast(lines: Line[]): Line[] | undefined {
  const turned = lines.map((line) => ({
    ...line,
    opening:
      line.mark === 'title' || isPageMark(line.words) || /^(?:table|chart) \S+$/i.test(line.words)
        ? undefined
        : closingOf(line.words),
  }));
  const start = turned.findIndex(({ opening }) => opening);
  const count = turned.filter(({ opening }) => opening).length;
  const rows = turned.slice(start, start + count);
  const isUnbroken = count > 1 && rows.every(({ opening }) => opening);
  const leading = lines.filter(({ opening }) => opening);
  const isLed =
    leading.length * 2 >= count || leading.some(({ opening }) => opening?.range.from === 1);
  // In "Company 1" over "Company 2" the numbers are part of the names.
  const areNames =
    new Set(rows.map(({ opening }) => opening?.text)).size === 1 || isCountedTwice(rows);
  return isUnbroken && !isLed && !areNames ? turned : undefined;
}

/** A PDF may give the whole column of rolls, and then the whole column of words. */
function withColumnsPaired(lines: Line[]): Line[] {
  const start = lines.findIndex(({ opening }) => opening);
  const count = lines
    .slice(start)
    .findIndex(
      ({ opening }, at) =>
        opening?.text !== '' ||
        (at > 0 && !follows(opening.range, lines[start + at - 1]?.opening?.range)),
    );
  const texts = lines
    .slice(start + count)
    .filter(({ words }, at) => at > 0 || !isHeadingLine(words));
  if (count < 2 || texts.length !== count) return lines;
  const paired = lines.slice(start, start + count).map((line, at) => ({
    ...line,
    opening: line.opening && { ...line.opening, text: texts[at]?.words ?? '' },
  }));
  return [...lines.slice(0, start), ...paired];
}

export function readProse(all: Line[]): RawTable {
  const opened = all.flatMap(({ opening }) => opening?.range ?? []);
  // An item may begin with a number, as "20 wolves" does, but a table's rolls begin low.
  const isList =
    opened.length * 2 < all.length &&
    opened.every(
      (range) => isSingle(range) && range.from > 3 && range.from !== 11 && !range.isPercent,
    );
  const counted = isList ? underDie(all) : undefined;
  if (counted) return counted;
  const turned = withRollsLast(all);
  const list = isList && !turned ? unnumbered(all) : undefined;
  if (list) return list;
  const lines = turned ?? withColumnsPaired(withTitleApart(all));
  const skipped = hasNumberedTitle(lines) ? 1 : 0;
  const start = lines.findIndex(({ opening }, index) => opening && index >= skipped);
  if (start < 0) return { rows: [] };
  const above = lines.slice(0, start);
  const titles = above.filter(({ words }) => !isHeadingLine(words) && !isPageMark(words));
  const heading = Math.max(
    0,
    titles.findLastIndex(({ mark }) => mark === 'title'),
  );
  const caption = captionOf(
    titles.slice(heading),
    above.map(({ words }) => words).filter(isHeadingLine),
  );
  const top = caption.die && isDie(caption.die) ? rangeOf(caption.die)[1] : Infinity;
  const body = lines.slice(start);
  const { rows, left, joined } = rowsIn(body, new Set(above.map(({ words }) => words)), top);
  const isWrapped = body.length - left.length > rows.length;
  const apart = turned ? rows : untangled(rows);
  const stacked = turned || apart.some(({ to }) => to >= top) ? apart : unstacked(apart, isWrapped);
  return {
    ...caption,
    numbers: turned && 'after',
    rows: stacked,
    left: [...titles.slice(0, heading), ...caption.left, ...left],
    notes: [
      ...(joined.length > 0 ? [`Joined to the row above: ${cited(joined)}.`] : []),
      ...(stacked.length > apart.length ? ['Its rows are taken to stand side by side.'] : []),
    ],
  };
}
