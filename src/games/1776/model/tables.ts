import { ourTable, printedTable, rowsFrom, type RowUpTo, type Table } from '../../../engine';
import { CHART, type Location, locationOf, placeName, RISE } from './chart';

export const CARDS = [
  'frontal',
  'recon',
  'enfilade-left',
  'enfilade-right',
  'refuse-left',
  'refuse-right',
  'stand',
  'withdraw',
] as const;
export type Card = (typeof CARDS)[number];

const TACTICS = ['frontal', 'recon', 'enfilade', 'refuse', 'stand', 'withdraw'];

function tactics(id: string, ratios: string, frontal: number): Table {
  const rows = TACTICS.map((card, index): RowUpTo<string> => [
    card === 'withdraw' ? Math.max(6, frontal + index) : frontal + index,
    card,
    placeName(card),
  ]);
  const when = 'Each round, with the aggression modifiers reversed.';
  const table = printedTable({ id, name: `Tactical card at ${ratios}`, when, die: 'd6' }, ...rows);
  // The weakest attacks frontally only on a score that its modifiers bring below 1.
  return frontal === 0 ? { ...table, rows: rowsFrom(0, rows) } : table;
}

function finding(location: Location, suffix = '', without = '', whence = ''): Table {
  const towns = location.towns.filter(([town]) => town !== without);
  return printedTable(
    {
      id: `found-${location.id}${suffix}`,
      name: `Found in ${placeName(location.id)}${whence}`,
      when: 'When scouts find an army.',
      die: 'd6',
    },
    ...towns.map(([town, , top]): RowUpTo<string> => [top, town, placeName(town)]),
  );
}

/** Where a step can leave its area, the top score of each way. Every other step keeps to its own. */
const CROSSINGS: Record<string, [top: number, to: string][]> = {
  'up-new-england-5': [
    [4, 'new-england-10'],
    [6, 'canada-10'],
  ],
  'up-new-england-10': [
    [5, 'new-england-15'],
    [6, 'middle-states-15'],
  ],
  'up-middle-states-5': [
    [4, 'middle-states-10'],
    [6, 'canada-10'],
  ],
  'up-middle-states-10': [
    [5, 'middle-states-15'],
    [6, 'new-england-15'],
  ],
  'up-south-central-5': [
    [5, 'south-central-10'],
    [6, 'deep-south-10'],
  ],
  'up-south-central-10': [
    [4, 'south-central-15'],
    [6, 'middle-states-15'],
  ],
  'up-deep-south-5': [
    [5, 'deep-south-10'],
    [6, 'south-central-10'],
  ],
  'up-deep-south-10': [
    [5, 'deep-south-15'],
    [6, 'south-central-15'],
  ],
  'down-canada-10': [
    [3, 'new-england-5'],
    [6, 'middle-states-5'],
  ],
};

const LINKS = CHART.flatMap(({ id, area, level }) =>
  (['up', 'down'] as const).flatMap((way) => {
    const next = level + (way === 'up' ? RISE : -RISE);
    const ends = CHART.filter((other) => other.level === next).map((other) => other.id);
    if (ends.length === 0) return [];
    const ways = CROSSINGS[`${way}-${id}`] ?? [[6, `${area}-${next}`]];
    const rows = ways.map(([top, to]): RowUpTo<string> => [top, to, `To ${placeName(to)}`]);
    const name = `${placeName(way)} from ${placeName(id)}`;
    const when = 'When an army moves on the chart.';
    const table = ourTable({ id: `${way}-${id}`, name, when, die: 'd6' }, ...rows);
    return [{ table, ends }];
  }),
);

const ALL = [
  printedTable(
    {
      id: 'raid',
      name: 'Raid',
      when: '+1 for each American dragoon, −1 against entrenchments, −2 against a fort.',
      die: 'd6',
    },
    [2, 'nothing', 'Nothing'],
    [4, 'troops', 'One SP is lost'],
    [5, 'supply', 'One supply is lost, if there is any', 'ours'],
    [6, 'both', 'One SP and one supply are lost'],
  ),
  printedTable(
    {
      id: 'small-force',
      name: 'Small force in the open',
      when: 'At the end of British movement.',
      die: 'd6',
    },
    [2, 'raided', 'It is raided'],
    [6, 'spared', 'It is left alone'],
  ),
  tactics('tactics-strong', '3:1 to 5:1', 3),
  tactics('tactics-better', '3:2 or 2:1', 2),
  tactics('tactics-even', '1:2 or 1:1', 1),
  tactics('tactics-weak', '1:3', 0),
  printedTable(
    { id: 'flank', name: 'Flank', when: 'For an enfilade or a refusal.', die: 'd6' },
    [3, 'left', 'Left'],
    [6, 'right', 'Right'],
  ),
  finding(locationOf('canada-10'), '', 'oswego', ', entered from New England'),
  finding(locationOf('canada-10'), '-west', 'trois-rivieres', ', entered from the Middle States'),
  ...CHART.filter(({ id, level }) => level > 0 && id !== 'canada-10').map((location) =>
    finding(location),
  ),
  ...LINKS.map(({ table }) => table),
];

export const TABLES: Record<string, Table> = Object.fromEntries(
  ALL.map((table) => [table.id, table]),
);

/** A link may be changed to lead to any location one step away. */
export const LINK_ENDS = Object.fromEntries(LINKS.map(({ table, ends }) => [table.id, ends]));

export const CARD_NAMES: Record<Card, string> = {
  frontal: 'Frontal',
  recon: 'Recon',
  'enfilade-left': 'Enfilade left',
  'enfilade-right': 'Enfilade right',
  'refuse-left': 'Refuse left',
  'refuse-right': 'Refuse right',
  stand: 'Stand',
  withdraw: 'Withdraw',
};
