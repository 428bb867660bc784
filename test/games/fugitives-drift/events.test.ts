import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { newGame } from '../../../src/engine';
import { fugitivesDrift, GROUPS, startingPoint, TABLES } from '../../../src/games/fugitives-drift';
import type { Throw } from '../../scripted';
import { atBothEdges, HORSE, piece, planOf, RIDING, Trail } from './trail';

function happen(trail, roll, ...script: Throw[]) {
  trail.run({ step: 'event' }, ['event-check', 10], ['event', roll]);
  trail.run({ step: 'phase', phase: 'effects' }, ...script);
}

function befall(roll, changes = {}, ...script: Throw[]) {
  const trail = new Trail();
  const man = trail.man('hayes', changes);
  happen(trail, roll, ['random-fugitive', 1], ...script);
  return man;
}

describe('the start', () => {
  test('the printed tables have the printed bands', () => {
    const all = JSON.parse(readFileSync('test/fixtures/printed-tables.json', 'utf8'));
    for (const [id, { die, tops }] of Object.entries<{ die; tops }>(all['fugitives-drift'])) {
      expect(TABLES[id]).toMatchObject({ id, die, source: 'printed' });
      expect(TABLES[id].rows.map(({ to }) => to)).toEqual(tops);
    }
  });

  test('nine groups stand 2d6 in from the rear edge of a table 16 feet by 6', () => {
    const { men, scenario, parties } = newGame(fugitivesDrift, 'start').state;
    expect(scenario.field).toMatchObject({ width: 192, height: 72 });
    expect(GROUPS.map((group) => group.length)).toEqual([2, 3, 3, 2, 3, 2, 4, 4, 4]);
    for (const group of GROUPS) {
      const depths = new Set(men.filter(({ id }) => group.includes(id)).map(({ at }) => at.x));
      expect([...depths]).toEqual([expect.toSatisfy((x) => x >= 2 && x <= 12)]);
    }
    expect(startingPoint(scenario.field, 25, 7)).toEqual({ x: 7, y: 18 });
    expect(parties.filter(({ waits }) => waits === 'behind')).toHaveLength(3);
  });

  test('Smith, Coghill and Smith-Dorrien start as printed', () => {
    const scenario = fugitivesDrift.generate('start');
    for (const man of scenario.men) man.rides = 'horse';
    const { men } = newGame(fugitivesDrift, 'start', scenario).state;
    const those = (is) => men.filter(is).map(({ id, wounds }) => [id, ...wounds].join(' '));
    expect(those(({ wounds }) => wounds.length)).toEqual(['smith arm', 'coghill leg']);
    expect(those(({ mount }) => mount.isBlackEagle)).toEqual(['smith arm']);
    expect(those(({ mount }) => mount.isLame)).toEqual(['smith-dorrien']);
  });

  test('a link chooses the men and the chance of events, or is refused', () => {
    const { men, tables } = fugitivesDrift.generate('1', 'steer=vause,hayes&events=40');
    expect(men.filter(({ isSteered }) => isSteered).map(({ id }) => id)).toEqual([
      'hayes',
      'vause',
    ]);
    expect(tables['event-check']).toMatchObject({
      source: 'ours',
      rows: [{ to: 40 }, { from: 41 }],
    });
    expect(fugitivesDrift.planIn('seed=3&steer=melvill&events=10')).toBe('');
    expect(() => fugitivesDrift.planIn('steer=chard')).toThrow('no fugitive “chard”');
    expect(() => fugitivesDrift.planIn('events=0')).toThrow('from 1 to 99');
  });
});

describe('events', () => {
  test.each([11, 100])('a check of %i brings none', (roll) => {
    const trail = new Trail();
    trail.run({ step: 'event' }, ['event-check', roll]);
    expect(trail.state.drawn).toBeNull();
  });

  test.each([61, 100])('%i is nothing', (roll) => {
    const trail = new Trail();
    trail.run({ step: 'event' }, ['event-check', 1], ['event', roll]);
    expect(trail.state.drawn).toBeNull();
    expect(trail.asked.map(({ isRoutine }) => isRoutine)).toEqual([true, undefined]);
  });

  test('1 kills', () => {
    expect(befall(1).fate).toEqual({ is: 'killed', cause: 'distant-fire', turn: 5 });
  });

  test('2 wounds the man or his mount, 99 times in 100', () => {
    expect(befall(2, {}, ['distant-fire', 99], ['wound', 100]).wounds).toEqual(['serious']);
    expect(befall(2, {}, ['distant-fire', 100]).wounds).toEqual([]);
    const rider = befall(2, RIDING, ['distant-fire', 1], ['mount-hit', 35], ['mount-injury', 1]);
    expect(rider).toMatchObject({ wounds: [], mount: { isLame: true } });
  });

  test('3 brings him down, to test for injury', () => {
    expect(befall(3, RIDING, ['injury', 96])).toMatchObject({ isMounted: false, wounds: ['leg'] });
  });

  test('4 lames the horse or the man', () => {
    expect(befall(4, RIDING)).toMatchObject({ mount: { isLame: true }, isSprained: false });
    expect(befall(4).isSprained).toBe(true);
  });

  test('5 tests man or horse, and a rider stays up', () => {
    expect(befall(5, {}, ['injury', 100]).wounds).toEqual(['serious']);
    const rider = befall(5, RIDING, ['mount-injury', 100]);
    expect(rider).toMatchObject({ isMounted: true, mount: { isLame: true } });
  });

  test.each([
    [6, { rounds: 0, loaded: 1 }],
    [7, { firearm: null, loaded: 0, hasWeapon: true }],
    [8, { hasWeapon: false, firearm: 'carbine' }],
    [9, { down: 'spent' }],
  ])('%i leaves him %o', (roll, left) => {
    expect(befall(roll)).toMatchObject(left);
  });

  test('a spent man stays put until he makes 20%', () => {
    const trail = new Trail();
    const man = trail.man('hayes', { down: 'spent' });
    trail.step('pace', man);
    trail.step('react', man, ['second-wind', 21]);
    expect(man).toMatchObject({ plan: null, down: 'spent' });
    trail.step('react', man, ['second-wind', 20]);
    expect(man.down).toBeNull();
  });

  test('neither a fall, a panic nor a comrade spares a spent man that roll', () => {
    const trail = new Trail();
    const man = trail.man('hayes', { down: 'spent', failures: 1 });
    trail.warrior();
    trail.step('injury', man, ['injury', 70]);
    trail.step('panic', man, ['nerve', 51], ['panic', 100]);
    trail.step('act', trail.man('power', planOf('help')), ['helping', 1]);
    expect(man).toMatchObject({ down: 'spent', failures: 0 });
  });

  test('a spent horse stays put until it makes 20%, with its rider or without', () => {
    const trail = new Trail();
    const man = trail.man('hayes', RIDING);
    const reaction = { step: 'phase', phase: 'reaction' };
    happen(trail, 9, ['random-fugitive', 1]);
    trail.step('pace', man);
    trail.step('move', man);
    trail.run(reaction, ['second-wind', 21]);
    expect(man).toMatchObject({ at: { x: 100, y: 36 }, down: null, isMounted: true });

    trail.warrior(90, 36);
    trail.step('pace', man);
    trail.step('act', man);
    trail.run({ step: 'phase', phase: 'animals-move' });
    expect([man.mount, trail.state.animals]).toMatchObject([null, [{ at: man.at, isSpent: true }]]);
    trail.run(reaction, ['second-wind', 20]);
    expect(trail.state.animals[0].isSpent).toBe(false);
  });

  test('nobody springs on a swimmer: the next man on land is sprung on', () => {
    const trail = new Trail();
    trail.man('hayes', { at: { x: 180, y: 36 } });
    happen(trail, 56, ['random-fugitive', 1], ['reaction', 1], ['melee', 50]);
    expect(trail.asked.at(-1).subject).toBe('dorehill');
  });

  test('10 gives four carbines, each loaded half the time', () => {
    const throws = [1, 50, 51, 100].map((roll): Throw => ['carbine', roll]);
    expect(befall(10, {}, ...throws).carbines).toBe(2);
  });

  test.each(
    atBothEdges([
      [11, 25, { x: 0, y: 18 }],
      [26, 45, { x: 43.75, y: 0 }],
      [46, 51, { x: 43.75, y: 72 }],
      [52, 55, { x: 174.5, y: 18 }],
    ]),
  )('%i brings Zulus in at %o', (roll, at) => {
    const trail = new Trail();
    happen(trail, roll, ['zulu-numbers', 11], ['along', 25]);
    expect(trail.state.parties[0].warriors[1].at).toEqual(at);
  });

  test.each([
    [56, 50, {}],
    [60, 51, { Surprised: -25 }],
  ])('%i springs one warrior on him', (roll, reaction, surprise) => {
    const trail = new Trail();
    trail.man('hayes', { sheet: { weapons: 60 } });
    happen(trail, roll, ['random-fugitive', 1], ['reaction', reaction], ['melee', 65]);
    expect(trail.state.parties[0].warriors).toHaveLength(1);
    expect(trail.partsOf('melee')).toEqual(surprise);
  });

  test.each(
    atBothEdges([
      ...[2, 3, 4, 5, 6, 7, 8, 9, 10].map((men, row) => [row * 10 + 1, row * 10 + 10, men]),
      [91, 99, 12],
      [100, 100, 24],
    ]),
  )('%i brings %i warriors', (roll, men) => {
    const trail = new Trail();
    trail.run({ step: 'arrival', edge: 'rear' }, ['zulu-numbers', roll], ['along', 100]);
    expect(trail.state.parties[0].warriors).toHaveLength(men);
  });
});

describe('a random fugitive', () => {
  const LIST =
    `hayes dorehill smith curling costello davies gardner cochrane melvill coghill wassall
    power gascoigne barker tarboton essex smith-dorrien stafford erskine brickhill vereker aynsley
    dubois molife`.split(/\s+/);

  function drawn(trail, ...script: Throw[]) {
    trail.run({ step: 'mishap', what: 'killed' }, ...script);
    return trail.events('killed').at(-1).subject;
  }

  test.each(atBothEdges(LIST.map((id, row) => [row * 4 + 1, row * 4 + 4, id])))(
    '%i is %s',
    (roll, id) => expect(drawn(new Trail(), ['random-fugitive', roll])).toBe(id),
  );

  test.each([
    [97, 1, 'macphail'],
    [100, 2, 'vause'],
    [100, 3, 'masopha'],
  ])('%i and then %i is %s', (roll, third, id) => {
    expect(drawn(new Trail(), ['random-fugitive', roll], ['last-three', third])).toBe(id);
  });

  test('Macphail is on no printed row, and comes in by a throw that is marked as ours', () => {
    const trail = new Trail();
    drawn(trail, ['random-fugitive', 97], ['last-three', 1]);
    const [list, ours] = trail.asked.map(({ table }) => table);
    expect([list.source, list.rows.at(-1).text]).toEqual(['printed', 'Vause and Masopha']);
    expect([ours.source, ours.when]).toEqual(['ours', expect.stringContaining('Macphail')]);
  });

  test('the dead and the safe pass it on, round the end of the list', () => {
    const trail = new Trail();
    trail.man('hayes', { fate: { is: 'across', turn: 1, cause: null } });
    const last: Throw[] = [
      ['random-fugitive', 100],
      ['last-three', 3],
    ];
    expect([drawn(trail, ...last), drawn(trail, ...last)]).toEqual(['masopha', 'dorehill']);
  });
});

describe('Brickhill', () => {
  function after(marsh, ...script: Throw[]) {
    const trail = new Trail();
    const isMounted = marsh === null || marsh === 'bogged';
    const man = trail.man('brickhill', { ...RIDING, isMounted, marsh, hasLostSpectacles: !!marsh });
    trail.step('marsh', man, ...script);
    return [man.marsh, man.isMounted, man.hasLostSpectacles];
  }

  test.each([
    [null, 'marsh', 1, [null, true, false]],
    [null, 'marsh', 99, [null, true, false]],
    [null, 'marsh', 100, ['bogged', true, true]],
    ['bogged', 'marsh-exit', 50, [null, true, true]],
    ['bogged', 'marsh-exit', 51, ['searching', false, true]],
    ['searching', 'spectacles', 10, ['leaving', false, false]],
    ['searching', 'spectacles', 11, ['searching', false, true]],
    ['searching', 'spectacles', 89, ['searching', false, true]],
    ['searching', 'spectacles', 90, ['leaving', false, true]],
    ['leaving', 'marsh-exit', 50, [null, true, true]],
    ['leaving', 'marsh-exit', 51, ['leaving', false, true]],
  ])('%s, with a %s of %i', (marsh, table, roll, then) => {
    expect(after(marsh, [table, roll])).toEqual(then);
  });

  test('he is not tested on foot, and does not move in the marsh', () => {
    const trail = new Trail();
    trail.step('marsh', trail.man('brickhill'));
    trail.step('pace', trail.man('brickhill', { marsh: 'bogged' }));
    expect(trail.asked).toEqual([]);
  });

  test('without spectacles his horse goes as a loose one, and may fall with him', () => {
    const trail = new Trail();
    const man = trail.man('brickhill', { ...RIDING, hasLostSpectacles: true });
    const phase = { step: 'phase', phase: 'animals-move' };
    trail.step('pace', man);
    trail.run(phase, ['loose-animal', 1], ['pace', 6]);
    expect(man.at).toEqual({ x: 100, y: 30 });
    trail.run(phase, ['loose-animal', 100], ['injury', 81]);
    expect(man).toMatchObject({ isMounted: false, wounds: ['arm'] });
  });

  const BLIND = { ...RIDING, hasLostSpectacles: true };

  test('it does so in the river too, and he keeps his seat by a riding roll', () => {
    const trail = new Trail();
    const man = trail.man('brickhill', { ...BLIND, at: { x: 178, y: 20 } });
    trail.step('pace', man, ['seat', 50]);
    trail.step('move', man);
    trail.step('blunder', man, ['loose-animal', 1], ['pace', 6], ['current', 2]);
    expect([man.at, man.mount.facing]).toEqual([{ x: 178, y: 16 }, 'north']);
  });

  test('carried into hard ground, he takes a riding roll', () => {
    const trail = new Trail(piece('donga', 103, 36));
    const man = trail.man('brickhill', BLIND);
    trail.step('blunder', man, ['loose-animal', 50], ['pace', 6], ['riding', 51], ['stumble', 1]);
    expect(man.at.x).toBe(103);
  });

  test('left to himself he gives up a horse that has turned back, and catches no other', () => {
    const trail = new Trail();
    const man = trail.man('brickhill', { ...BLIND, mount: { ...HORSE, facing: 'north-west' } });
    trail.step('pace', man);
    trail.step('move', man, ['bravery', 50]);
    trail.step('act', man);
    trail.step('pace', man, ['pace', 5]);
    expect(man).toMatchObject({ mount: null, plan: { action: 'none', allowance: 5 } });
    expect(trail.state.animals[0].facing).toBe('north-west');
  });
});
