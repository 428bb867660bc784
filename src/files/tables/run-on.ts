import { isLowerCase } from './lines';
import { closingOf, follows, openingOf } from './ranges';
import { checkRowCount, type Range, type RawRow, refuseAt } from './raw-table';

// Several rows on one line.

type Within = Range & { start: number; end: number };

/** The ranges within a row's words that could begin another row. */
function rangesWithin({ text }: RawRow): Within[] {
  const found = [];
  let end = 0;
  for (const { index: start } of text.matchAll(/(?<= )\(?\d/g)) {
    const piece = text.slice(start, start + 60);
    const opening = start < end ? undefined : openingOf(piece);
    if (!opening?.text || (isLowerCase(opening.text) && !isLowerCase(text))) continue;
    end = start + piece.length - opening.text.length;
    checkRowCount(Math.floor(found.push({ ...opening.range, start, end }) / 10));
  }
  return found;
}

/** A range begins a row even out of turn, so that a gap is reported and never swallowed. */
function beginsRow(range: Range, current: Range): boolean {
  if (follows(range, current)) return true;
  if (range.from !== range.to) return range.to > current.to || range.to === 0;
  return range.from === current.to + 2 || (range.from === 0 && [9, 99].includes(current.to));
}

/** Rows that were run together on one line, parted where each range follows on from the last. */
function parted(row: RawRow): RawRow[] {
  const rows: RawRow[] = [];
  let [current, begins] = [row, 0];
  for (const { start, end, ...range } of rangesWithin(row)) {
    const areShares = row.isPercent === true && range.isPercent === true;
    if (!areShares && rows.length > 0 && range.from === current.from) {
      refuseAt(
        row.where,
        `two rows could begin at ${range.from}. Put each row on a line of its own`,
      );
    }
    if (!areShares && !beginsRow(range, current)) continue;
    rows.push({ ...current, text: row.text.slice(begins, start).trim().replace(/[,;]$/, '') });
    [current, begins] = [{ ...range, text: '', where: row.where }, end];
  }
  const text = row.text.slice(begins);
  const closing = closingOf(text)?.range;
  if (closing && closing.from !== closing.to && follows(closing, current)) {
    refuseAt(row.where, 'the rolls seem to follow their words. Put each row on a line of its own');
  }
  return [...rows, { ...current, text }];
}

/**
 * "1 Fog 4 Frost" over "2 Rain 5 Gale": columns of a page that were copied straight across. One
 * number in turn may be only a number, so it takes two to show the second column.
 */
export function unstacked(rows: RawRow[], isWrapped: boolean, fewest = 2): RawRow[] {
  if (rows.length === 0) return rows;
  const top = rows.reduce((highest, row) => (row.to > highest.to ? row : highest));
  const cuts: Within[] = [];
  for (const row of rows) {
    const cut = rangesWithin(row).find((range) => follows(range, cuts.at(-1) ?? top));
    if (!cut) break;
    cuts.push(cut);
  }
  if (cuts.length < fewest) return rows;
  const isBroken = rows
    .slice(cuts.length)
    .some((row) => rangesWithin(row).some(({ from }) => from > top.to));
  if (isWrapped || isBroken) {
    refuseAt(
      rows[0]?.where ?? '',
      'the rows seem to stand side by side. Put each row on a line of its own',
    );
  }
  const beside = cuts.map(({ from, to, end }, index) => ({
    from,
    to,
    text: rows[index]?.text.slice(end) ?? '',
    where: rows[index]?.where ?? '',
  }));
  const own = rows.map((row, index) => ({
    ...row,
    text: row.text.slice(0, cuts[index]?.start).trim(),
  }));
  return [...own, ...unstacked(beside, false, 1)];
}

/** The rows, with any that run on from one another parted. */
export function untangled(rows: RawRow[]): RawRow[] {
  const [first, second] = rows;
  if (!first) return rows;
  const isRunOn =
    !second ||
    (!follows(second, first) && rangesWithin(first).some((range) => follows(range, first)));
  return isRunOn ? rows.flatMap(parted) : rows;
}
