import * as z from 'zod/mini';
import { SURPRISE_TABLE, SURPRISES } from '../../battle/surprise';
import { type Row, rowsUpTo, type Table, tableSchema } from '../../engine/tables';

/** What a commander can be made to do, by any of his three tables. */
const COMMANDER_OUTCOMES = [
  'march-to-scene',
  'attack-hostile-village',
  'attack-nearest-people',
  'defend-nearest-settlement',
  'keep-orders',
  'refit-at-base',
  'retire',
  'flee',
  'return-to-base',
  'camp',
  'attack-nearest-village',
  'rest',
  'pursue',
] as const;

export type CommanderOutcome = (typeof COMMANDER_OUTCOMES)[number];

const SPOTTING = ['notices', 'misses'] as const;

/** What each table's rows may set off. */
export const OUTCOMES = {
  siege: ['one-day', 'two-days', 'three-days', 'four-days', 'five-days', 'six-days'],
  neighbours: ['leave', 'send-help', 'stand-to'],
  courier: ['caught', 'gets-past'],
  message: COMMANDER_OUTCOMES,
  ghq: ['none', 'one-company', 'two-companies', 'three-companies', 'battalion'],
  territory: ['keep-away', 'ambush'],
  settlement: ['provisions', 'recruits', 'replacements', 'cannon', 'nothing', 'feast'],
  'spot-woodsmen': SPOTTING,
  'spot-troops': SPOTTING,
  encounter: ['take-cover', 'attack', 'withdraw'],
  surprise: SURPRISES,
  'after-raid': ['attack-nearest', 'go-home', 'shelter'],
  'after-victory': COMMANDER_OUTCOMES,
  'after-defeat': COMMANDER_OUTCOMES,
} as const;

type TableSchemas = {
  -readonly [Id in keyof typeof OUTCOMES]: z.ZodMiniType<Table<(typeof OUTCOMES)[Id][number]>>;
};

export const tablesSchema = z.object(
  Object.fromEntries(
    Object.entries(OUTCOMES).map(([id, outcomes]) => [id, tableSchema(outcomes)]),
  ) as TableSchemas,
);

export type Tables = z.infer<typeof tablesSchema>;
export type OutcomeOf<Id extends keyof Tables> = Tables[Id]['rows'][number]['outcome'];

function printed<Outcome extends string>(
  id: keyof Tables,
  name: string,
  when: string,
  rows: Row<Outcome>[],
): Table<Outcome> {
  return { id, name, when, die: 'd100', source: 'printed', rows };
}

export const DEFAULT_TABLES: Tables = {
  siege: {
    id: 'siege',
    name: 'The siege',
    when: 'When raiders reach a settlement with no column in it: d3+1 days.',
    die: 'd3',
    source: 'ours',
    rows: rowsUpTo(
      [1, 'two-days', 'Assault in two days'],
      [2, 'three-days', 'Assault in three days'],
      [3, 'four-days', 'Assault in four days'],
    ),
  },
  neighbours: printed(
    'neighbours',
    'The neighbours',
    'For the next settlement, when it hears the guns or sees the smoke.',
    rowsUpTo(
      [5, 'leave', 'Leave for the safety of the garrison'],
      [35, 'send-help', 'Send half their militia to help'],
      [100, 'stand-to', 'Call in the farms and man the strong houses'],
    ),
  ),
  courier: printed(
    'courier',
    'The courier',
    'For a courier, each time he meets a hostile war party.',
    rowsUpTo([50, 'caught', 'Caught: the message is lost'], [100, 'gets-past', 'Gets past']),
  ),
  message: printed(
    'message',
    'A message arrives',
    'For any independent commander who receives a message.',
    rowsUpTo(
      [30, 'march-to-scene', 'Marches to the scene and waits there'],
      [45, 'attack-hostile-village', 'Attacks the hostile village'],
      [60, 'attack-nearest-people', 'Attacks the nearest Native people, hostile or not'],
      [75, 'defend-nearest-settlement', 'Defends the settlement nearest to the attack'],
      [100, 'keep-orders', 'Takes it for a rumour and keeps his orders'],
    ),
  ),
  ghq: printed(
    'ghq',
    'GHQ replies',
    'When a call for help reaches headquarters.',
    rowsUpTo(
      [30, 'none', 'None to spare'],
      [60, 'one-company', 'One company'],
      [80, 'two-companies', 'Two companies'],
      [95, 'three-companies', 'Three companies'],
      [100, 'battalion', 'A battalion'],
    ),
  ),
  territory: printed(
    'territory',
    'Troops in a territory',
    'For a neutral tribe, when troops enter its land, even to pass through.',
    rowsUpTo(
      [50, 'keep-away', 'Keeps out of the way, and fights only if attacked'],
      [100, 'ambush', 'Closes in and lays an ambush'],
    ),
  ),
  settlement: printed(
    'settlement',
    'Troops in a settlement',
    'For a column that enters a friendly settlement.',
    rowsUpTo(
      [25, 'provisions', 'Provisioned: double speed tomorrow'],
      [50, 'recruits', 'Recruits a whole unit'],
      [65, 'replacements', 'Recruits enough to replace its losses'],
      [75, 'cannon', 'Finds a small cannon and ammunition'],
      [90, 'nothing', 'Finds nothing'],
      [100, 'feast', 'Feasted: drunk for three days, then rolls again'],
    ),
  ),
  'spot-woodsmen': printed(
    'spot-woodsmen',
    'Woodsmen on the watch',
    'For warriors or rangers, when an enemy is in the same square.',
    rowsUpTo([60, 'notices', 'Notice the enemy'], [100, 'misses', 'See nothing, and keep on']),
  ),
  'spot-troops': printed(
    'spot-troops',
    'Troops on the watch',
    'For other troops, when an enemy is in the same square.',
    rowsUpTo([25, 'notices', 'Notice the enemy'], [100, 'misses', 'See nothing, and keep on']),
  ),
  encounter: printed(
    'encounter',
    'Chance encounter',
    'For a force that has noticed an enemy.',
    rowsUpTo(
      [33, 'take-cover', 'Takes cover, and ambushes an enemy coming its way'],
      [66, 'attack', 'Attacks'],
      [100, 'withdraw', 'Withdraws to a friendly village or settlement'],
    ),
  ),
  surprise: SURPRISE_TABLE,
  'after-raid': printed(
    'after-raid',
    'After the raid',
    'For a war party after any fight: +30 if it lost or failed to take the place.',
    rowsUpTo(
      [45, 'attack-nearest', 'Attacks the nearest settlers or troops'],
      [90, 'go-home', 'Goes home, and raids no more until dealt again'],
      [100, 'shelter', 'Shelters with the nearest neutral tribe'],
    ),
  ),
  'after-victory': printed(
    'after-victory',
    'After a victory',
    'For the commander of a column that has won a fight.',
    rowsUpTo(
      [20, 'return-to-base', 'Returns to base, seeing nothing more to gain'],
      [40, 'camp', 'Camps at the nearest settlement'],
      [60, 'attack-nearest-village', 'Attacks the nearest village, hostile or not'],
      [80, 'rest', 'Rests where he is until a message comes'],
      [100, 'pursue', 'Pursues at once'],
    ),
  ),
  'after-defeat': printed(
    'after-defeat',
    'After a defeat',
    'For the commander of a column that has lost a fight.',
    rowsUpTo(
      [35, 'refit-at-base', 'Returns to base for replacements and supplies'],
      [55, 'retire', 'Retires in order to the nearest settlement'],
      [100, 'flee', 'Flees there without guns or wagons, and sends for help'],
    ),
  ),
};
