import { mapValues, ourTable, Random, usualRuleSet } from '../../../engine';
import { type Feature, type Field, scatter } from '../../../skirmish';
import { type Kind, type ManId, MEN, personOf } from '../model/roster';
import { type Scenario, USUAL } from '../model/scenario';
import { ABILITIES, type Sheet } from '../model/sheet';
import { type Tables, TABLES } from '../model/tables';
import type { TrailPlan } from './plan';

const [WIDTH, HEIGHT] = [192, 72];
const SPREAD = 15;

/** The middle of each kind's abilities, where it is not 60. */
const BENTS: Record<Kind, Partial<Sheet>> = {
  officer: { bravery: 70, riding: 75, pistol: 60, rifle: 50, throw: 45, fists: 50, panic: 75 },
  trooper: { riding: 75, pistol: 40, rifle: 65, weapons: 55, throw: 50, panic: 70 },
  infantry: { riding: 60, pistol: 35, rifle: 65, fireControl: 70, fists: 65, panic: 70 },
  civilian: { bravery: 50, riding: 70, pistol: 40, rifle: 45, fireControl: 40, weapons: 40 },
};

const MOUNTED = 80;
const ON_A_MULE = 10;
const ALWAYS_HORSED: ManId[] = ['smith', 'melvill', 'coghill', 'brickhill'];
const ALWAYS_AFOOT: ManId[] = ['vereker', 'aynsley'];

function manFor(id: ManId, random: Random, isSteered: boolean): Scenario['men'][number] {
  const { kind } = personOf(id);
  const about = (middle = 60): number => middle + random.between(-SPREAD, SPREAD);
  const sheet = {
    ...mapValues(ABILITIES, (_, ability) => about(BENTS[kind][ability])),
    swimming: random.between(35, 95),
    threshold: random.between(2, 6),
  };
  const luck = random.between(1, 100);
  const drawn = luck <= ON_A_MULE ? 'mule' : luck <= MOUNTED ? 'horse' : null;
  const rides = ALWAYS_HORSED.includes(id) ? 'horse' : ALWAYS_AFOOT.includes(id) ? null : drawn;
  const firearm = kind === 'officer' ? 'revolver' : 'carbine';
  return { id, sheet, rides, firearm: id === 'brickhill' ? null : firearm, isSteered };
}

/** A band that runs right across the table. */
function band(random: Random, kind: Feature['kind'], x: number, radius: number): Feature {
  const spine = [-8, 5, 18, 30, 42, 54, 67, 80].map((y) => ({ x: x + random.between(-2, 2), y }));
  return { id: kind, kind, spine, radius };
}

function fieldFor(random: Random): Field {
  const [dongaAt, slopeAt] = [random.between(66, 90), random.between(150, 158)];
  const bands = [
    band(random, 'donga', dongaAt, 1.6),
    band(random, 'slope', slopeAt, 2.6),
    band(random, 'river', 179, 5),
  ];
  const wanted = [
    { kind: 'grass', count: 26 },
    { kind: 'rocks', count: 22 },
    { kind: 'bush', count: 34 },
    { kind: 'marsh', count: 2 },
  ] as const;
  const ground = { left: 15, top: 1, right: 171, bottom: HEIGHT - 1 };
  return {
    title: 'Fugitives’ Drift',
    width: WIDTH,
    height: HEIGHT,
    climate: 'veld',
    scenery: [...bands, ...scatter(random, ground, wanted, bands)],
    captions: [
      { text: 'From Isandlwana', at: { x: 14, y: 2 } },
      { text: 'The donga', at: { x: dongaAt + 9, y: 2 } },
      { text: 'Buffalo River', at: { x: 179, y: 24 } },
      { text: 'Natal', at: { x: 188.5, y: 40 } },
    ],
  };
}

function eventCheck(chance: number): Tables['event-check'] {
  const printed = TABLES['event-check'];
  if (chance === printed.rows[0]?.to) return printed;
  return ourTable(printed, [chance, 'event', 'An event'], [100, 'none', 'None']);
}

export function trail(seed: string, { steer, events }: TrailPlan): Scenario {
  const random = Random.fromSeed(`trail ${seed}`);
  return {
    title: 'The flight from Isandlwana',
    field: fieldFor(random),
    men: MEN.map((id) => manFor(id, random, steer.includes(id))),
    animals: ['horse', 'horse', 'horse', 'mule', 'ox', 'impala', 'zebra'],
    ...usualRuleSet(USUAL),
    tables: { ...TABLES, 'event-check': eventCheck(events) },
  };
}
