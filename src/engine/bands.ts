import { type Die, isDie, scoresOf } from './dice';

interface Band {
  from: number;
  to: number;
}

interface Banded<Row extends Band> {
  die: Die;
  rows: readonly Row[];
}

/** Why the rows do not cover the dice exactly once and in order, if they do not. */
export function faultInBands({ die, rows }: Banded<Band>): string | undefined {
  if (!isDie(die)) return `“${die}” is not dice such as d100, 2d6 or d10-1`;
  const scores = [...scoresOf(die).keys()];
  let last = -1;
  for (const { from, to } of rows) {
    if (!Number.isInteger(from) || !Number.isInteger(to) || from < 0)
      return 'a row lacks its whole numbers';
    if (to < from) return `the row ${from}–${to} runs backwards`;
    if (from <= last) return `two rows cover ${from}`;
    const missed = scores.find((score) => score > last && score < from);
    if (missed !== undefined) return `no row covers ${missed}`;
    last = to;
  }
  const missed = scores.find((score) => score > last);
  return missed === undefined ? undefined : `no row covers ${missed}`;
}

/** Closes gaps and overlaps by keeping each row's top score, and the last up to the dice's highest. */
export function mendBands<Row extends Band>({ die, rows }: Banded<Row>): Row[] {
  const scores = [...scoresOf(die).keys()];
  const highest = scores.at(-1) ?? 0;
  const inOrder = rows.toSorted((a, b) => a.to - b.to);
  let last = -1;
  return inOrder.map((row, index) => {
    const from = scores.find((score) => score > last) ?? last + 1;
    last = Math.max(from, row.to || 0, index === inOrder.length - 1 ? highest : 0);
    return { ...row, from, to: last };
  });
}
