import { isDie, rangeOf, scoresOf, sumOf } from '../../engine';
import { dieName, unmodified } from './die-names';
import { follows, isSingle } from './ranges';
import { noting, type RawRow, type RawTable, refuseAt } from './raw-table';

// Rows with one number each. It may be a score, a share of the die, or one end of a range.

export const USUAL_SIDES = [2, 3, 4, 5, 6, 8, 10, 12, 20, 30, 100, 1000];

function totalOf(rows: RawRow[]): number {
  return Number(sumOf(rows, ({ from }) => from).toFixed(6));
}

function isWhole(count: number): boolean {
  return Math.abs(count - Math.round(count)) < 1e-6;
}

/** Shares laid end to end along the die. */
function spread(raw: RawTable): RawTable {
  const { numbers, die } = raw;
  const rows = raw.rows.filter(({ from }) => from !== 0);
  const total = totalOf(rows);
  // A spreadsheet stores 35% as 0.35.
  if (total === 0 || (numbers !== 'weight' && total !== 100 && total !== 1)) {
    const span = `${raw.rows[0]?.where} to ${raw.rows.at(-1)?.where}`;
    refuseAt(span, `the shares add up to ${total}%, not 100%`);
  }
  const scales = total === 1 && rows.length > 1 ? [100, 1000, 10_000] : [1, 10, 100];
  const scale = scales.find((each) => rows.every(({ from }) => isWhole(from * each))) ?? 1;
  let top = 0;
  const laid = rows.map((row) => {
    const share = row.from * scale;
    if (share < 0.5 || !isWhole(share)) refuseAt(row.where, `no die gives a share of ${row.from}`);
    return { ...row, from: top + 1, to: (top += Math.round(share)) };
  });
  const never = raw.rows.filter(({ from }) => from === 0);
  const isOther = die !== undefined && die !== dieName(1, top);
  const spreadOut = {
    ...raw,
    die: dieName(1, top),
    rows: laid,
    left: [...(raw.left ?? []), ...never.map(({ text, where }) => ({ words: text, where }))],
  };
  return isOther
    ? noting(spreadOut, `The shares fit a d${top}, which is used for the ${die}.`)
    : spreadOut;
}

/** "1, 26, 61, 93" are where the rows begin, and "25, 60, 92, 100" where they end. */
function fromOneEnd(raw: RawTable): RawTable | undefined {
  const { rows, die: named } = raw;
  // A last row of 00 is 100.
  const marks = rows.map(({ from }, at) => (from === 0 && at === rows.length - 1 ? 100 : from));
  const [first = 0, last = 0] = [marks[0], marks.at(-1)];
  const die = named ?? dieName(1, USUAL_SIDES.find((sides) => sides >= last) ?? 0);
  if (rows.length < 3 || die !== unmodified(die) || !isDie(die)) return undefined;
  const scores = [...scoresOf(die).keys()];
  const places = marks.map((mark) => scores.indexOf(mark));
  const steps = places.slice(1).map((place, index) => place - (places[index] ?? 0));
  const [lowest, highest] = rangeOf(die);
  // A list with a row or two missing is a fault, and is reported as one.
  const isSparse = steps.filter((step) => step > 1).length * 2 > steps.length;
  if (!isSparse || places.includes(-1) || steps.some((step) => step < 1)) return undefined;
  if ((first === lowest) === (last === highest)) return undefined;
  const laid = rows.map((row, index) =>
    first === lowest
      ? { ...row, to: scores[(places[index + 1] ?? scores.length) - 1] ?? highest }
      : {
          ...row,
          from: scores[(places[index - 1] ?? -1) + 1] ?? lowest,
          to: marks[index] ?? highest,
        },
  );
  const end = first === lowest ? 'lowest' : 'highest';
  return noting(
    { ...raw, die, rows: laid },
    `Each number is taken as its row’s ${end} score on a ${die}.`,
  );
}

/** The draft with a range of scores for each row. */
export function withRanges(raw: RawTable): RawTable {
  const { rows, numbers, die } = raw;
  if (numbers === 'weight') return spread(raw);
  if (!rows.every(isSingle) || raw.isExact) return raw;
  const total = totalOf(rows);
  const isEveryScore =
    rows.length > 1 &&
    rows
      .toSorted((one, other) => one.from - other.from)
      .every((row, at, all) => at === 0 || follows(row, all[at - 1]));
  if (numbers === 'percent' || rows.every((row) => row.isPercent)) {
    if (total === 100 || total === 1) return spread(raw);
    // "Chance" and "%" head a column of rolls as often as one of shares.
    if (isEveryScore && rows.some(({ from }) => from === 1)) return raw;
    return (rows.at(-1)?.from === 100 && fromOneEnd(raw)) || spread(raw);
  }
  if (isEveryScore || rows.length === 1) return raw;
  if (rows.every(({ from }) => from === 1)) {
    const counted = rows.map((row, index) => ({ ...row, from: index + 1, to: index + 1 }));
    return noting(
      { ...raw, rows: counted },
      'Every row has the number 1, so they are counted in order.',
    );
  }
  const isUnheaded = numbers !== 'roll' && rows.every(({ from }) => from > 0);
  if (isUnheaded && total === 100 && (die ?? 'd100') === 'd100') {
    return noting(spread(raw), 'The numbers add up to 100, so they are taken as percentages.');
  }
  const drops = rows.filter((row, at) => row.from < (rows[at - 1]?.from ?? 0));
  if (isUnheaded && numbers === 'after' && drops.length > 0 && !die) {
    return noting(spread({ ...raw, numbers: 'weight' }), 'The numbers are taken as weights.');
  }
  return fromOneEnd(raw) ?? raw;
}
