import { type Die, isDie, rangeOf, scoresOf } from '../dice/dice';
import { isOwnTable } from './tables';

interface Band {
  from: number;
  to: number;
}

interface Banded<Row extends Band> {
  /** None for a table that is still being read. */
  id?: string;
  die: Die;
  rows: readonly Row[];
}

/** Whether the rows run past what the dice can show, as they do where a modifier is added. */
export function reachesPast({ die, rows }: Banded<Band>): boolean {
  const [lowest, highest] = rangeOf(die);
  return rows.some(({ from, to }) => from < lowest || to > highest);
}

/** "4–6", or "-2 to 0" where a dash would be taken for a sign. */
export function bandText({ from, to }: Band, dash = '–'): string {
  return from === to ? String(from) : `${from}${from < 0 ? ' to ' : dash}${to}`;
}

/** Why the rows do not cover the dice exactly once and in order, if they do not. */
export function faultInBands({ id, die, rows }: Banded<Band>): string | undefined {
  if (!isDie(die)) return `“${die}” is not dice such as d100, 2d6, d8+d12, 2d20kh or d10-1`;
  const scores = [...scoresOf(die).keys()];
  // Where the player always adds something, an own table's rows may begin above the dice's lowest.
  const isRaised = (id === undefined || isOwnTable(id)) && (rows.at(-1)?.to ?? 0) > rangeOf(die)[1];
  let last = isRaised ? (rows[0]?.from ?? 0) - 1 : -Infinity;
  for (const { from, to } of rows) {
    if (!Number.isInteger(from) || !Number.isInteger(to)) return 'a row lacks its whole numbers';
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
  let last = -Infinity;
  return inOrder.map((row, index) => {
    // A row that is wholly below the dice is left for a modifier to reach.
    const isBelow = row.from > last && row.from <= row.to && row.to < (scores[0] ?? 0);
    const from = isBelow ? row.from : (scores.find((score) => score > last) ?? last + 1);
    last = Math.max(from, row.to || 0, index === inOrder.length - 1 ? highest : 0);
    return { ...row, from, to: last };
  });
}
