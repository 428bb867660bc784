import { isDie, isReadAsDigits, rangeOf, reachesPast, Refusal, scoresOf } from '../../engine';
import { dieName, MODIFIED, nameIn, unmodified } from './die-names';
import { isSingle, rangeText } from './ranges';
import {
  checkLength,
  checkRowCount,
  cited,
  MisbandedTable,
  quoted,
  type RawRow,
  type RawTable,
  type TableReading,
  refuseAt,
  someOf,
} from './raw-table';
import { USUAL_SIDES, withRanges } from './shares';

/** What a campaign's tables can store. */
const LONGEST_NAME = 200;
const LOWEST_SCORE = -10_000;
export const UNTITLED = 'Untitled';

function topOf(rows: RawRow[]): number {
  return Math.max(...rows.map(({ from, to }) => (to === Infinity ? from : to)));
}

/** Dice show 10 as 0 and 100 as 00. Only a table that begins at 0 means nought by it. */
function withZeroesRead(rows: RawRow[]): RawRow[] {
  const top = topOf(rows);
  const isFromBelow = rows.some(({ from }) => from < 0 && from > -Infinity);
  return rows.map((row, index) => {
    if (row.to !== 0) return row;
    if (row.from > 0) return { ...row, to: 10 ** String(row.from).length };
    const isTop = row.from === 0 && index > 0 && !isFromBelow && [9, 99, 999].includes(top);
    return isTop ? { ...row, from: top + 1, to: top + 1 } : row;
  });
}

/** The die that the rows plainly belong to. Rows that stop at an odd score may be cut short. */
function dieFor(rows: RawRow[], named: string | undefined): string {
  const [low, top] = [rows[0]?.from ?? 1, topOf(rows)];
  const isFromNought = low === 0 && [9, 99, 999].includes(top);
  if (isFromNought && (named ?? `d${top + 1}`) === `d${top + 1}`) return dieName(1, top + 1, -1);
  if (named && isReadAsDigits(named) && low === 1) return `1${named}`;
  if (named?.startsWith('1') && isReadAsDigits(named.slice(1)) && low > 10) return named.slice(1);
  if (named) return named;
  const open = rows.find(({ from, to }) => from === -Infinity || to === Infinity);
  if (open)
    refuseAt(open.where, 'the range is open at one end. Name the die above the rows, as “2d6”');
  if (low < 0)
    refuseAt(rows[0]?.where ?? '', `no die shows ${low}. Name the die above the rows, as “2d6”`);
  if (isReadAsDigits(`d${top}`) && low === Number('1'.repeat(String(top).length))) return `d${top}`;
  if (low >= 2 && low <= 4 && [4, 6, 8, 10, 12, 20].includes(top / low))
    return dieName(low, top / low);
  const isList = rows.length > 1 && rows.every(isSingle);
  const sides = isList ? top : (USUAL_SIDES.find((usual) => usual >= top) ?? top);
  return dieName(1, Math.max(sides, 2));
}

/** Every gap and overlap, in order. The rows are sorted. */
function faultsIn(rows: RawRow[], scores: number[]): string[] {
  const faults: string[] = [];
  const noteGap = (after: number, before: number, where: string): void => {
    const missed = scores.filter((score) => score > after && score < before);
    const [from, to] = [missed[0], missed.at(-1)];
    if (from === undefined || to === undefined) return;
    faults.push(`nothing covers ${rangeText({ from, to })} (${where})`);
  };
  let furthest: RawRow | undefined;
  for (const row of rows) {
    if (furthest && row.from <= furthest.to) {
      const both = { from: row.from, to: Math.min(row.to, furthest.to) };
      const verb = both.from === both.to ? 'is' : 'are';
      faults.push(`${rangeText(both)} ${verb} in two rows (${furthest.where} and ${row.where})`);
    }
    noteGap(furthest?.to ?? -Infinity, row.from, `before ${row.where}`);
    if (!furthest || row.to > furthest.to) furthest = row;
  }
  if (furthest) noteGap(furthest.to, Infinity, `after ${furthest.where}`);
  return faults;
}

function checkRow(row: RawRow): void {
  const { from, to, text, where } = row;
  if (to < from) refuseAt(where, `the range ${rangeText(row)} runs backwards`);
  if (to < LOWEST_SCORE || (from > -Infinity && from < LOWEST_SCORE))
    refuseAt(where, `a score is past the limit of ${LOWEST_SCORE}`);
  if (text === '') refuseAt(where, 'the row has a roll but no words');
  checkLength(row);
}

function checkDie(die: string): void {
  if (isDie(die) || /^\d*d\d+(?:[-+]\d+)?$/.test(die)) return;
  throw new Refusal(
    `Its die, ${quoted(die)}, is not one that Warpath can roll. It takes dice such as d100, 2d6+1, d66, d8+d12 and 2d20kh.`,
  );
}

/** What the player should know of a table that is meant to be rolled with a modifier. */
function modifierNotes(die: string, rows: RawRow[]): string[] {
  if (!reachesPast({ die, rows })) return [];
  const [lowest, highest] = rangeOf(die);
  const beyond = rows.filter(({ from, to }) => to < lowest || from > highest);
  const [first = lowest] = rows.map(({ from }) => from);
  const skipped = rows.flatMap(({ from }, index) => {
    const gap = { from: (rows[index - 1]?.to ?? Infinity) + 1, to: from - 1 };
    return gap.from <= gap.to && (gap.to < lowest || gap.from > highest) ? [rangeText(gap)] : [];
  });
  return [
    `The rows run past the ${die}` +
      (beyond.length > 0 ? `: only a modifier reaches ${someOf(beyond.map(rangeText))}.` : '.'),
    ...(first > lowest ? [`A score under ${first} takes the first row.`] : []),
    ...(skipped.length > 0 ? [`No row has ${someOf(skipped)}, which takes the next row up.`] : []),
  ];
}

function notesOn({ name = '', left = [], notes = [] }: RawTable): string[] {
  return [
    ...notes,
    ...(left.length > 0 ? [`Left out: ${cited(left)}.`] : []),
    ...(name.length > LONGEST_NAME ? [`The name is cut to ${LONGEST_NAME} characters.`] : []),
  ];
}

/** A draft made into a table, or refused if its rows do not cover one die exactly once. */
export function settle(given: RawTable): TableReading {
  checkRowCount(given.rows.length);
  if (given.rows.length === 0) {
    throw new Refusal(
      'No rows were found. Begin each with its roll, as “1-10 The ford is in flood”.',
    );
  }
  if (given.die) checkDie(unmodified(given.die));
  const raw = withRanges(given);
  const named = raw.die && unmodified(raw.die);
  const sorted = withZeroesRead(raw.rows).toSorted((one, other) => one.from - other.from || 0);
  sorted.forEach(checkRow);
  const die = dieFor(sorted, named);
  const chances = scoresOf(die);
  const [lowest, highest] = rangeOf(die);
  const rows = sorted.map((row) => ({
    ...row,
    from: row.from === -Infinity ? Math.min(lowest, row.to) : row.from,
    to: row.to === Infinity ? Math.max(highest, row.from) : row.to,
  }));
  const isModified =
    raw.isExact === true ||
    named !== raw.die ||
    sorted.some(
      ({ from, to }) =>
        (from === -Infinity ? to < lowest : from < 0) || (to === Infinity && from > highest),
    );
  const reading = {
    table: {
      name: nameIn(raw.name?.slice(0, LONGEST_NAME).trim() ?? '', die) || UNTITLED,
      die,
      rows: rows.map(({ from, to, text }) => ({ from, to, text })),
    },
    notes: [...notesOn(raw), ...modifierNotes(die, rows)],
  };
  for (const { from, to, where } of rows) {
    const isPast = (score: number): boolean => score < lowest || score > highest;
    const stray = [from, to].find((score) => !chances.has(score) && !(isModified && isPast(score)));
    if (stray === undefined) continue;
    if (!isPast(stray) || !named) refuseAt(where, `a ${die} cannot show ${stray}`);
    throw new MisbandedTable(
      reading,
      `At ${where}: a ${die} cannot show ${stray}. If a modifier is added, name the die as “${die}${MODIFIED}”.`,
    );
  }
  // Where something is always added, the rows may begin above the die's lowest.
  const least = topOf(rows) > highest ? (rows[0]?.from ?? lowest) : lowest;
  const faults = faultsIn(
    rows,
    [...chances.keys()].filter((score) => score >= least),
  );
  if (faults.length === 0) return reading;
  const isShort = !named && topOf(rows) < highest;
  const hint = isShort ? ` If its die is a d${topOf(rows)}, say so above the rows.` : '';
  throw new MisbandedTable(reading, `On a ${die}, ${someOf(faults)}.${hint}`);
}
