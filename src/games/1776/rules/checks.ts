import {
  consult,
  type Modifier,
  modifiers,
  type Occasion,
  type Row,
  type RowUpTo,
  type Step,
  type Table,
} from '../../../engine';
import type { EventOf } from '../model/events';
import type { Force } from '../model/pieces';
import type { RuleContext } from '../model/state';
import type { Card } from '../model/tables';
import { countOf, type Units } from '../model/units';
import { type Aggression, NUMBERS } from './aggression';
import { concerning, partyOf } from './lookup';

// Rule book: Aggression; Battles.
// The checks themselves. They know no campaign, so that one can be made alone.

export type Checked = Pick<EventOf<'check'>, 'die' | 'evasion' | 'verdict'>;
export type CheckKind = 'battle' | 'battle-evade' | 'battle-raid';

export const CHECK_NAMES = {
  battle: 'Battle check',
  'battle-evade': 'Battle/evade check',
  'battle-raid': 'Battle/raid check',
  evade: 'Evade roll',
  scouting: 'Scouting',
};

/** A d6 table made for the moment. Rows that the modified die cannot reach are left out. */
export function tableUpTo<Outcome extends string>(
  id: keyof typeof CHECK_NAMES,
  tops: RowUpTo<Outcome>[],
  modifier = 0,
): Table<Outcome> {
  const rows = tops.map(([top, outcome, text], index): Row<Outcome> => ({
    from: Math.max(1 + modifier, (tops[index - 1]?.[0] ?? -Infinity) + 1),
    to: Math.min(6 + modifier, top),
    outcome,
    text,
  }));
  const within = rows.filter(({ from, to }) => from <= to);
  return { id, name: CHECK_NAMES[id], when: '', die: 'd6', source: 'printed', rows: within };
}

function partsOf({ american, british, column, modifiers }: Aggression): Modifier[] {
  return [{ name: `for ${american} SP against ${british}`, value: NUMBERS[column] }, ...modifiers];
}

function* rollAgainst<Outcome extends string>(
  table: Table<Outcome>,
  aggression: Aggression,
  occasion: Occasion,
): Step<{ outcome: Outcome; die: number | null }> {
  const parts = partsOf(aggression);
  const answer = yield { ...occasion, kind: 'roll', id: table.id, table, modifiers: [], parts };
  const row = answer.type === 'roll' ? table.rows[answer.row - 1] : undefined;
  if (!row || answer.type !== 'roll')
    throw new Error(`The ${table.id} check was not answered with a roll.`);
  return { outcome: row.outcome, die: answer.roll };
}

/** The die, less the pursuers, must be over the number. At 1:4 that number is ours. */
export function* tryToEvade(
  { column, number, pursuers }: Aggression,
  otherwise: 'caught' | 'declines',
  occasion: Occasion,
): Step<Checked> {
  const stays = otherwise === 'caught' ? 'Caught: it must fight' : 'It stays, and the battle ends';
  const usual = tableUpTo(
    'evade',
    [
      [number, otherwise, stays],
      [6, 'evades', 'It evades to the chart'],
    ],
    -pursuers,
  );
  const table: typeof usual =
    column === 'evade' ? { ...usual, source: 'ours', variant: 'outnumbered' } : usual;
  const pursuit = modifiers(['British light troops', -pursuers]);
  const { outcome, note } = yield* consult(table, occasion, pursuit);
  return { die: null, evasion: { die: note.roll, pursuers }, verdict: outcome };
}

export function* makeCheck(
  kind: CheckKind,
  aggression: Aggression,
  occasion: Occasion,
): Step<Checked> {
  const { column, number } = aggression;
  if (column === 'eliminated') return { die: null, evasion: null, verdict: 'overwhelms' };
  if (column === 'evade') {
    if (kind === 'battle-evade') return yield* tryToEvade(aggression, 'caught', occasion);
    return { die: null, evasion: null, verdict: 'declines' };
  }
  const table = tableUpTo(kind, [
    [kind === 'battle-raid' ? number - 1 : number, 'fights', 'It fights'],
    [number, 'raids', 'It raids'],
    [6, 'declines', kind === 'battle-evade' ? 'It tries to evade' : 'It declines'],
  ]);
  const { outcome, die } = yield* rollAgainst(table, aggression, occasion);
  if (outcome === 'declines' && kind === 'battle-evade')
    return { ...(yield* tryToEvade(aggression, 'caught', occasion)), die };
  return { die, evasion: null, verdict: outcome };
}

export function recordCheck(
  { record }: RuleContext,
  army: Force,
  foe: Force,
  aggression: Aggression,
  checked: Checked & { town?: string },
): void {
  const { american, british, column, modifiers, number } = aggression;
  record({
    type: 'check',
    ...concerning(army),
    foe: partyOf(foe),
    american,
    british,
    column,
    modifiers,
    number,
    ...checked,
  });
}

/** An army caught at 1:4 takes its card from the 1:3 row. */
export function* drawCard(
  tableFor: (id: string) => Table,
  { column, modifiers }: Aggression,
  occasion: Occasion,
): Step<Card> {
  const row = column === 'evade' ? 'weak' : column === 'eliminated' ? 'strong' : column;
  const reversed = modifiers.map(({ name, value }) => ({ name, value: -value }));
  const { outcome } = yield* consult(tableFor(`tactics-${row}`), occasion, reversed);
  if (outcome !== 'enfilade' && outcome !== 'refuse') return outcome as Card;
  return `${outcome}-${(yield* consult(tableFor('flank'), occasion)).outcome}` as Card;
}

export function raidModifiers(
  raiders: Units,
  target: Pick<Force, 'units' | 'isEntrenched'>,
): Modifier[] {
  return modifiers(
    ['American dragoons', countOf(raiders, ['CAd', 'RMd'])],
    ['against entrenchments', -1, target.isEntrenched],
    ['against a fort', -2, Boolean(target.units.F)],
  );
}
