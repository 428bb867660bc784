import { describe, expect, it } from 'vitest';
import { Random } from '../../../src/engine';
import { CHART, makeSingleCheck, reckon, revolution, TABLES } from '../../../src/games/1776';
import { army, Board, british, force } from './board';

const DIE = [1, 2, 3, 4, 5, 6];
const stack = (units, isEntrenched = false) => ({ units, isEntrenched });
const SUMMER = { isWinter: false, isLastMonth: false };

function check(kind, american, foe, throws, season = {}) {
  const situation = {
    kind,
    american: stack({ S: 2, ...american }),
    british: stack(foe),
    ...SUMMER,
    ...season,
  };
  const { rolls, next } = makeSingleCheck(situation, TABLES, throws, Random.fromSeed(''), false);
  expect(rolls).toHaveLength(throws.length);
  return next;
}

it('sets up April 1776 as printed', () => {
  const lines = revolution.generate('').forces.map(({ role, at, units, isEntrenched }) => {
    const counters = Object.entries<number>(units).map(([kind, count]) => `${count} ${kind}`);
    return `${role} ${at}: ${counters.join(', ')}${isEntrenched ? ', entrenched' : ''}`;
  });
  expect(lines).toEqual([
    'british quebec: 1 BR, 3 TM, 1 S, 1 A, 1 F, 3 B',
    'british boston: 18 BR, 1 TM, 1 M, 1 A, 1 BF, 1 TR, entrenched',
    'british new-york: 7 BR, 2 S, 1 A, 1 BF, 1 TR',
    'british fort-stanwix: 1 TM, 1 TMd, 3 I, 1 F',
    'british norfolk: 1 TM, 2 TMd, entrenched',
    'british ninety-six: 3 TM, 2 TMd, 1 F',
    'army montreal: 1 CA, 4 RM, 1 M, 1 F',
    'army new-england-15: 17 CA, 5 RM, 1 RMd, 1 S, 1 A',
    'garrison norwich: 5 CA, 1 S, 1 F',
    'army ticonderoga: 3 CA, 2 RM, 1 M, 1 A, 1 F',
    'army south-central-5: 3 CA, 1 RM, 1 RMd, 1 S',
    'army charleston: 2 CA, 4 RM, 1 M, 1 A, 1 F',
  ]);
  expect(new Board().state.hasNavy).toBe(true);
});

describe.each([
  ['canada-10', 'montreal*2 trois-rivieres*4', 'montreal'],
  ['canada-10 middle-states', 'montreal*2 oswego*4', 'montreal'],
  ['canada-15', 'quebec*6', 'quebec'],
  ['new-england-5', 'norwich*4 fort-western*2', 'norwich'],
  ['new-england-10', 'hartford*2 springfield*4', 'hartford springfield'],
  ['new-england-15', 'boston*4 newport*2', 'boston newport'],
  ['middle-states-5', 'fort-stanwix*3 wyoming*2 owego*1', 'fort-stanwix wyoming'],
  ['middle-states-10', 'albany*2 ticonderoga*3 unadilla*1', 'albany ticonderoga'],
  [
    'middle-states-15',
    'new-york*1 philadelphia*2 easton*1 constitution*2',
    'new-york philadelphia',
  ],
  ['south-central-5', 'charlottesville*4 lynchburg*2', 'charlottesville'],
  ['south-central-10', 'alexandria*4 york*2', 'alexandria'],
  ['south-central-15', 'norfolk*1 petersburg*2 richmond*3', 'norfolk petersburg richmond'],
  ['deep-south-5', 'ninety-six*4 salisbury*2', 'ninety-six'],
  ['deep-south-10', 'camden*2 augusta*2 hillsboro*2', 'camden augusta hillsboro'],
  ['deep-south-15', 'charleston*3 savannah*2 cross-creek*1', 'charleston savannah'],
])('%s', (place, faces, priorities) => {
  const [at, cameFrom = null] = place.split(' ');

  it('names a town for each face of the die', () => {
    const found = DIE.map((die) => {
      const board = new Board(army(at, { CA: 5 }, { cameFrom }));
      board.state.lastRaids = [at];
      return board.step('scout', ['scouting', 1], [`found-${at}${cameFrom ? '-west' : ''}`, die])
        .army.at;
    });
    const runs = faces.split(' ').map((run) => run.split('*'));
    expect(found).toEqual(runs.flatMap(([town, count]) => Array(Number(count)).fill(town)));
  });

  it('tests its priorities in order, and no other town', () => {
    const towns = CHART.find(({ id }) => id === at).towns.map(([town]) => british(town, { BR: 5 }));
    const order = priorities.split(' ');
    const board = new Board(army(at, { CA: 5 }), ...towns.toReversed());
    board.step('contact', ...order.map(() => ['battle-raid', 6]));
    expect(board.events('check').map(({ town }) => town)).toEqual(order);
  });
});

describe('the aggression number', () => {
  it.each([
    [71, 5],
    [60, 5],
    [48, 5],
    [36, 5],
    [35, 4],
    [24, 4],
    [18, 4],
    [17, 3],
    [12, 3],
    [6, 3],
    [5, 2],
    [4, 2],
  ])('%i against 12 fights on %i or less', (CA, number) => {
    expect(check('battle', { CA }, { BR: 12 }, [number])).toBe('The army fights.');
    expect(check('battle', { CA }, { BR: 12 }, [number + 1])).toBe('The army declines battle.');
  });

  it('eliminates at 6:1, and at 1:4 only evades, on over 1', () => {
    expect(check('battle', { CA: 48 }, { BR: 8 }, [])).toContain('overwhelms');
    expect(check('battle', { CA: 2 }, { BR: 8 }, [])).toContain('declines');
    expect(check('battle-evade', { CA: 2 }, { BR: 8 }, [1])).toContain('must fight');
    expect(check('battle-evade', { CA: 2 }, { BR: 8 }, [2])).toBe('The army evades.');
  });

  const even = { CA: 4, S: 2 };
  it.each([
    [stack(even), stack({ BR: 4, A: 2 }), {}, {}],
    [stack(even), stack({ BR: 4 }), { isLastMonth: true }, { 'December 1780': 3 }],
    [stack(even), stack({ BR: 4 }), { isWinter: true }, { winter: -2 }],
    [stack({ ...even, A: 2 }), stack({ BR: 4 }), {}, {}],
    [stack({ ...even, A: 2 }), stack({ BR: 4, F: 1 }), {}, { 'American artillery': 2 }],
    [stack(even), stack({ BR: 4, F: 1, A: 2 }), {}, { 'British artillery': -2 }],
    [
      stack({ ...even, A: 1 }),
      stack({ BR: 4, A: 1 }, true),
      {},
      { 'American artillery': 1, 'British artillery': -1, 'against an entrenchment': -1 },
    ],
    [stack({ CA: 2, RM: 2, S: 2 }), stack({ BR: 1, TM: 3 }), {}, { 'regulars against militia': 1 }],
    [
      stack({ CA: 1, RM: 3, S: 2 }),
      stack({ BR: 2, TM: 2 }),
      {},
      { 'militia against regulars': -1 },
    ],
    [stack(even, true), stack({ BR: 4 }), {}, { entrenched: 1 }],
    [stack({ CA: 4, S: 1 }), stack({ BR: 4 }), {}, { 'only one supply': -1 }],
    [stack({ CA: 4, M: 1 }), stack({ BR: 4 }), {}, {}],
  ])('%j against %j, %j, is modified by %j', (ours, theirs, season, expected) => {
    const { modifiers, number } = reckon(ours, theirs, { ...SUMMER, ...season });
    expect(Object.fromEntries(modifiers.map(({ name, value }) => [name, value]))).toEqual(expected);
    expect(number).toBe(Object.values<number>(expected).reduce((a, b) => a + b, 3));
  });

  it('evades on a second die over the number, less the light troops', () => {
    const foe = { BR: 10, TMd: 1 };
    expect(check('battle-evade', { CA: 11 }, foe, [3])).toBe('The army fights.');
    expect(check('battle-evade', { CA: 11 }, foe, [4, 5])).toContain('must fight');
    expect(check('battle-evade', { CA: 11 }, foe, [4, 6])).toBe('The army evades.');
  });

  it('fights under the number, and raids on it', () => {
    expect(check('battle-raid', { CA: 5 }, { BR: 5 }, [2])).toBe('The army fights.');
    expect(check('battle-raid', { CA: 5 }, { BR: 5 }, [3, 3])).toBe(
      'The army raids. One SP is lost.',
    );
    expect(check('battle-raid', { CA: 5 }, { BR: 5 }, [4])).toContain('declines');
    expect(() => check('battle', { CA: 0 }, { BR: 5 }, [])).toThrow('at least 1 SP');
  });
});

it.each([
  [18, 3],
  [9, 2],
  [6, 1],
  [2, 0],
])('at %i against 6 the cards run from frontal on %i, with modifiers reversed', (CA, frontal) => {
  const cards = ['Frontal', 'Recon', 'Enfilade left', 'Refuse right', 'Stand', 'Withdraw'];
  for (const [season, shift] of [
    [{}, 0],
    [{ isWinter: true }, 2],
    [{ isLastMonth: true }, -3],
  ] as const) {
    for (const die of DIE) {
      const index = Math.max(0, Math.min(5, die + shift - frontal));
      const flank = [[], [], [3], [4], [], []][index];
      expect(check('card', { CA }, { BR: 6 }, [die, ...flank], season)).toBe(
        `The Americans play ${cards[index]}.`,
      );
    }
  }
});

describe('a raid', () => {
  function raided(units, die, raiders = {}, more = {}) {
    const board = new Board(
      army('new-england-15', { CA: 15, ...raiders }),
      british('boston', units, more),
    );
    board.run({ step: 'raid', force: 'boston', by: 'army' }, ['raid', die]);
    return board;
  }
  const left = (...raid: Parameters<typeof raided>) => raided(...raid).force('boston').units;

  it('takes what each row says', () => {
    expect(DIE.map((die) => left({ BR: 2, S: 2 }, die)).map(({ BR, S }) => `${BR}${S}`)).toEqual([
      '22',
      '22',
      '12',
      '12',
      '21',
      '11',
    ]);
    expect(left({ BR: 2 }, 5)).toEqual({ BR: 2 });
    expect(left({ BR: 2, M: 1 }, 5)).toEqual({ BR: 2, S: 1 });
  });

  it('adds dragoons, and takes off for entrenchments and a fort', () => {
    const modifier = (board) => board.events('roll')[0].modifier;
    expect(modifier(raided({ BR: 2 }, 1, { RMd: 1, CAd: 1 }))).toBe(2);
    expect(modifier(raided({ BR: 2 }, 1, {}, { isEntrenched: true }))).toBe(-1);
    expect(modifier(raided({ BR: 2, F: 1 }, 1))).toBe(-2);
  });

  it('captures what is left without troops, and helps next month’s scouts', () => {
    const board = raided({ TM: 1, A: 1, B: 2, S: 1, M: 1, BF: 1 }, 3);
    expect(board.army.units).toEqual({ CA: 15, A: 1, B: 2, S: 1, M: 1 });
    expect(board.force('boston').units).toEqual({ BF: 1 });
    expect(board.state.raids).toEqual(['new-england-15']);
  });

  it('falls on a small force in the open on 1 or 2, with no modifiers', () => {
    const play = (BR, more, ...script) => {
      const board = new Board(
        force('army', 'british', 'york', { BR }, { isInField: true, ...more }),
      );
      return board.step('small-force', ...script).army.units.BR;
    };
    expect(play(4, { isEntrenched: true }, ['small-force', 2], ['raid', 3])).toBe(3);
    expect(play(4, {}, ['small-force', 3])).toBe(4);
    expect([play(5, {}), play(4, { isByBateau: true }), play(4, { isInField: false })]).toEqual([
      5, 4, 4,
    ]);
  });
});
