import { isDie, rangeOf, scoresOf } from '../../engine/dice';
import { sumOf } from '../../engine/sums';
import { dieName, unmodified } from './die-names';
import { type Draft, type DraftRow, noting, refuseAt } from './draft';
import { follows, isSingle } from './ranges';

// Rows with one number each. It may be a score, a share of the die, or one end of a range.

export const USUAL_SIDES = [2, 3, 4, 5, 6, 8, 10, 12, 20, 30, 100, 1000];

function totalOf(rows: DraftRow[]): number {
  return Number(sumOf(rows, ({ from }) => from).toFixed(6));
}

function isWhole(count: number): boolean {
  return Math.abs(count - Math.round(count)) < 1e-6;
}

/** Shares laid end to end along the die. */
function spread(draft: Draft): Draft {
  const { numbers, die } = draft;
  const rows = draft.rows.filter(({ from }) => from !== 0);
  const total = totalOf(rows);
  // A spreadsheet stores 35% as 0.35.
  if (total === 0 || (numbers !== 'weight' && total !== 100 && total !== 1)) {
    const span = `${draft.rows[0]?.where} to ${draft.rows.at(-1)?.where}`;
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
  const never = draft.rows.filter(({ from }) => from === 0);
  const isOther = die !== undefined && die !== dieName(1, top);
  const spreadOut = {
    ...draft,
    die: dieName(1, top),
    rows: laid,
    left: [...(draft.left ?? []), ...never.map(({ text, where }) => ({ words: text, where }))],
  };
  return isOther
    ? noting(spreadOut, `The shares fit a d${top}, which is used for the ${die}.`)
    : spreadOut;
}

/** "1, 26, 61, 93" are where the rows begin, and "25, 60, 92, 100" where they end. */
function fromOneEnd(draft: Draft): Draft | undefined {
  const { rows, die: named } = draft;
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
    { ...draft, die, rows: laid },
    `Each number is taken as its row’s ${end} score on a ${die}.`,
  );
}

/** The draft with a range of scores for each row. */
export function withRanges(draft: Draft): Draft {
  const { rows, numbers, die } = draft;
  if (numbers === 'weight') return spread(draft);
  if (!rows.every(isSingle) || draft.isExact) return draft;
  const total = totalOf(rows);
  const isEveryScore =
    rows.length > 1 &&
    rows
      .toSorted((one, other) => one.from - other.from)
      .every((row, at, all) => at === 0 || follows(row, all[at - 1]));
  if (numbers === 'percent' || rows.every((row) => row.isPercent)) {
    if (total === 100 || total === 1) return spread(draft);
    // "Chance" and "%" head a column of rolls as often as one of shares.
    if (isEveryScore && rows.some(({ from }) => from === 1)) return draft;
    return (rows.at(-1)?.from === 100 && fromOneEnd(draft)) || spread(draft);
  }
  if (isEveryScore || rows.length === 1) return draft;
  if (rows.every(({ from }) => from === 1)) {
    const counted = rows.map((row, index) => ({ ...row, from: index + 1, to: index + 1 }));
    return noting(
      { ...draft, rows: counted },
      'Every row has the number 1, so they are counted in order.',
    );
  }
  const isUnheaded = numbers !== 'roll' && rows.every(({ from }) => from > 0);
  if (isUnheaded && total === 100 && (die ?? 'd100') === 'd100') {
    return noting(spread(draft), 'The numbers add up to 100, so they are taken as percentages.');
  }
  const drops = rows.filter((row, at) => row.from < (rows[at - 1]?.from ?? 0));
  if (isUnheaded && numbers === 'after' && drops.length > 0 && !die) {
    return noting(spread({ ...draft, numbers: 'weight' }), 'The numbers are taken as weights.');
  }
  return fromOneEnd(draft) ?? draft;
}
