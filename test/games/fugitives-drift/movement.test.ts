import { describe, expect, test } from 'vitest';
import { targetOf } from '../../../src/games/fugitives-drift';
import type { Throw } from '../../scripted';
import { atBothEdges, HORSE, piece, planOf, RIDING, Trail } from './trail';

const WET = { at: { x: 176, y: 20 } };
const riding = (changes) => ({ ...RIDING, mount: { ...HORSE, ...changes } });

describe('rates', () => {
  test.each([
    ['a trooper', 'hayes', {}, 'd6+2', 7],
    ['an officer', 'essex', {}, 'd6+2', 7],
    ['an African trooper', 'molife', {}, 'd6+2', 7],
    ['British infantry', 'wassall', {}, 'd6+1', 7],
    ['an arm wound', 'hayes', { wounds: ['arm'] }, 'd6+2', 7],
    ['a leg wound', 'coghill', { wounds: ['leg'] }, 'd6+2', 4],
    ['a serious wound', 'wassall', { wounds: ['serious'] }, 'd6+1', 4],
    ['a sprain', 'hayes', { isSprained: true }, 'd6+2', 4],
    ['a sprain and a leg wound', 'coghill', { isSprained: true, wounds: ['leg'] }, 'd6+2', 2],
    ['a horse', 'coghill', { ...RIDING, wounds: ['leg'] }, '2d6', 7],
    ['a lame horse', 'hayes', riding({ isLame: true }), '2d6', 4],
    ['a mule', 'hayes', riding({ species: 'mule' }), 'd6+2', 7],
    ['Black Eagle', 'smith', riding({ isBlackEagle: true }), '2d6+2', 7],
  ])('%s', (_, id, changes, die, inches) => {
    const trail = new Trail();
    const man = trail.man(id, changes);
    trail.step('pace', man, ['pace', 7]);
    trail.step('move', man);
    expect([trail.dieOf('pace'), man.at]).toEqual([die, { x: 100 + inches, y: 36 }]);
  });

  test.each([
    ['horse', '2d6'],
    ['impala', '2d6'],
    ['zebra', '2d6'],
    ['mule', 'd6+2'],
    ['ox', 'd6+2'],
  ])('a loose %s moves %s, or d6 and d6 in the river, and half if lame', (species, die) => {
    const trail = new Trail();
    const [lame, wet] = [
      trail.animal(species, { x: 50, y: 9 }, true),
      trail.animal(species, WET.at),
    ];
    trail.run({ step: 'stray', animal: lame.id }, ['loose-animal', 50], ['pace', 7]);
    expect([trail.dieOf('pace'), lame.at.x]).toEqual([die, 54]);
    trail.run({ step: 'stray', animal: wet.id }, ['loose-animal', 50], ['pace', 5], ['current', 2]);
    expect([trail.dieOf('pace'), wet.at]).toEqual(['d6', { x: 181, y: 22 }]);
    lame.at = WET.at;
    trail.run(
      { step: 'stray', animal: lame.id },
      ['loose-animal', 50],
      ['pace', 5],
      ['current', 2],
    );
    expect(lame.at).toEqual({ x: 179, y: 22 });
  });

  test.each(
    atBothEdges([
      [1, 10, 101, 26],
      [11, 30, 108.07, 28.93],
      [31, 69, 111, 36],
      [70, 89, 108.07, 43.07],
      [90, 99, 101, 46],
      [100, 100, 101, 36],
    ]),
  )('on %i a loose horse ends at %d, %d', (roll, x, y) => {
    const trail = new Trail();
    const horse = trail.animal();
    const pace: Throw[] = roll < 100 ? [['pace', 10]] : [];
    trail.run({ step: 'stray', animal: horse.id }, ['loose-animal', roll], ...pace);
    expect(horse.at).toEqual({ x, y });
  });
});

describe('a loose animal', () => {
  function after(at, ...rolls) {
    const trail = new Trail();
    const horse = trail.animal('horse', at);
    for (const roll of rolls) {
      const current: Throw[] = at === WET.at && roll > 10 ? [['current', 1]] : [];
      trail.run(
        { step: 'stray', animal: horse.id },
        ['loose-animal', roll],
        ['pace', 4],
        ...current,
      );
    }
    return trail.state.animals.map((one) => [one.at.x, one.at.y, one.facing])[0];
  }

  test.each([
    [
      [1, 50],
      [100, 28, 'north'],
    ],
    [
      [1, 1],
      [96, 32, 'west'],
    ],
    [
      [1, 99],
      [104, 32, 'east'],
    ],
    [
      [99, 99, 99, 99],
      [100, 36, 'east'],
    ],
    [
      [11, 30],
      [102.83, 29.17, 'north'],
    ],
    [
      [99, 70],
      [97.17, 42.83, 'south-west'],
    ],
  ])('turns from the way that it faces: %o', (rolls, end) => {
    expect(after({ x: 100, y: 36 }, ...rolls)).toEqual(end);
  });

  test('turns in the river too', () => {
    expect(after(WET.at, 99)).toEqual([176, 25, 'south']);
  });

  test('is gone at the rear edge', () => {
    expect(after({ x: 3, y: 36 }, 1, 1)).toBeUndefined();
  });
});

describe('bravery and hard ground', () => {
  test('a rider in hard ground rolls even if he stands still', () => {
    const trail = new Trail(piece('donga', 100, 36));
    const man = trail.man('hayes', { ...planOf('none', 100, 36), ...RIDING });
    trail.step('move', man, ['bravery', 1], ['riding', 51], ['stumble', 89], ['injury', 1]);
    expect(man.isMounted).toBe(false);
  });

  test.each([
    ['standing', planOf('none', 100, 36)],
    ['turning back', planOf('none', 96, 36)],
    ['firing as he runs', planOf('fire', 104, 36)],
  ])('%s takes a roll, and failing it he runs', (_, plan) => {
    const trail = new Trail();
    trail.warrior(60, 36);
    const man = trail.man('hayes', { ...plan, sheet: { bravery: 40 } });
    trail.step('move', man, ['bravery', 40]);
    expect(man).toMatchObject({ at: plan.plan.to, ...plan });
    trail.step('move', trail.man('hayes', plan), ['bravery', 41]);
    expect(man).toMatchObject({ at: { x: 106, y: 36 }, plan: { action: 'none' } });
  });

  test('moving away from Zulus takes none', () => {
    const trail = new Trail();
    trail.warrior(110, 36);
    const man = trail.man('hayes', planOf('none', 96, 36));
    trail.step('move', man);
    expect(man.at.x).toBe(96);
  });

  test.each(['donga', 'slope', 'rocks', 'marsh'])('a %s tests riding, or move on foot', (kind) => {
    const trail = new Trail(piece(kind, 103, 36));
    const sheet = { riding: 70, move: 30 };
    const reached = (changes, ...script: Throw[]) => {
      const man = trail.man('hayes', { ...planOf(), sheet, ...changes });
      trail.step('move', man, ...script);
      return man.at.x;
    };
    expect([reached({}, ['footing', 30]), reached({}, ['footing', 31])]).toEqual([105, 102.5]);
    expect(reached(RIDING, ['riding', 70])).toBe(105);
    expect(reached(RIDING, ['riding', 71], ['stumble', 1])).toBe(102.5);
  });

  test.each(
    atBothEdges([
      [1, 65, 102.5, true, 0],
      [66, 88, 100, true, 0],
      [89, 96, 102.5, false, 0],
      [97, 100, 102.5, false, 1],
    ]),
  )('a stumble of %i', (roll, x, isMounted, loose) => {
    const trail = new Trail(piece('donga', 103, 36));
    const man = trail.man('hayes', { ...planOf(), ...RIDING });
    const fall: Throw[] = isMounted ? [] : [['injury', 1]];
    trail.step('move', man, ['riding', 100], ['stumble', roll], ...fall);
    expect([man.at.x, man.isMounted, trail.state.animals.length]).toEqual([x, isMounted, loose]);
  });
});

describe('the river', () => {
  test('a move stops at the water, and the far bank is safety', () => {
    const trail = new Trail();
    const man = trail.man('hayes', { at: { x: 173, y: 20 }, ...RIDING });
    trail.step('pace', man, ['pace', 12]);
    trail.step('move', man);
    expect(man.at.x).toBe(175.5);
    trail.step('pace', man, ['seat', 50], ['pace', 6]);
    trail.step('move', man, ['current', 3]);
    expect([trail.dieOf('pace'), man.at, man.fate]).toEqual(['d6', { x: 181.5, y: 23 }, null]);
    trail.step('pace', man, ['seat', 50], ['pace', 4]);
    trail.step('move', man);
    expect(man.fate.is).toBe('across');
  });

  test.each([
    ['a lame horse', riding({ isLame: true }), 'seat', 3],
    ['a sprain', { isSprained: true }, 'swimming', 2],
    ['a leg wound', { wounds: ['leg'] }, 'swimming', 3],
    ['shock', { down: 'shocked' }, 'swimming', 3],
  ])('with %s, a pass and a 6', (_, changes, roll, inches) => {
    const trail = new Trail();
    const man = trail.man('hayes', { ...WET, ...changes });
    trail.step('pace', man, [roll, 50], ['pace', 6]);
    trail.step('move', man, ['current', 6]);
    expect(man.at).toEqual({ x: 176 + inches, y: 26 });
  });

  test('a rider who fails is swept off', () => {
    const trail = new Trail();
    const man = trail.man('hayes', { ...WET, ...RIDING });
    trail.step('pace', man, ['seat', 51], ['current', 1]);
    expect([man.mount, man.failures, trail.state.animals.length]).toEqual([null, 0, 1]);
  });

  test.each(['hayes', 'wassall'])('%s swims half a d6, and a pass restores him', (id) => {
    const trail = new Trail();
    const man = trail.man(id, { ...WET, failures: 2 });
    trail.step('pace', man, ['swimming', 30], ['pace', 5]);
    trail.step('move', man, ['current', 6]);
    expect([trail.dieOf('pace'), trail.dieOf('current')]).toEqual(['d6', 'd6']);
    expect(man).toMatchObject({ at: { x: 179, y: 26 }, failures: 0 });
  });

  test('each failure gives only the current and takes 10, and the fifth drowns', () => {
    const trail = new Trail();
    const man = trail.man('hayes', WET);
    for (const roll of [51, 41, 31, 21, 11]) {
      expect(man.fate).toBeNull();
      trail.step('pace', man, ['swimming', roll], ['current', 2]);
    }
    expect(man).toMatchObject({ at: { x: 176, y: 30 }, fate: { is: 'drowned' } });
  });

  test.each([
    [65, 0],
    [66, 4],
  ])('a helper’s strength roll of %i leaves %i failures', (roll, failures) => {
    const trail = new Trail();
    const swimmer = trail.man('power', { ...WET, failures: 4 });
    const helper = trail.man('wassall', { ...WET, ...planOf('help'), sheet: { strength: 65 } });
    trail.step('act', helper, ['helping', roll]);
    expect(swimmer.failures).toBe(failures);
  });
});

describe('catching a mount', () => {
  function tries(action, species, ...script: Throw[]) {
    const trail = new Trail();
    const animal = trail.animal(species);
    const man = trail.man('hayes', { ...planOf(action), sheet: { riding: 80, agility: 40 } });
    trail.run({ step: 'stray', animal: animal.id });
    trail.step('act', man, ...script);
    return { trail, man };
  }

  test.each(['horse', 'mule'])('a %s takes the mean to catch, and again to mount', (species) => {
    expect(tries('catch', species, ['catching', 61]).man.mount).toBeNull();
    const { trail, man } = tries('catch', species, ['catching', 60]);
    expect([man.mount.species, man.isMounted, trail.state.animals]).toEqual([species, false, []]);
    man.plan.action = 'mount';
    trail.step('act', man, ['mounting', 61]);
    expect(man.isMounted).toBe(false);
    trail.step('act', man, ['mounting', 60]);
    expect(man.isMounted).toBe(true);
  });

  test('both at once take half, and a failure is a fall', () => {
    expect(tries('vault', 'horse', ['vaulting', 30]).man.isMounted).toBe(true);
    const { man } = tries('vault', 'horse', ['vaulting', 31], ['injury', 70]);
    expect(man).toMatchObject({ mount: null, down: 'stunned' });
  });

  test.each(['ox', 'impala', 'zebra'])('the %s throws him', (species) => {
    const { man } = tries('vault', species, ['vaulting', 1], ['injury', 70]);
    expect(man).toMatchObject({ mount: null, isMounted: false, down: 'stunned' });
  });

  test('it takes contact, which a man left to himself goes to make', () => {
    const trail = new Trail();
    trail.animal('horse', { x: 104, y: 36 });
    const man = trail.man('hayes', planOf('catch'));
    trail.step('act', man);
    trail.step('pace', man, ['pace', 5]);
    expect(man.plan).toMatchObject({ action: 'catch', to: { x: 102.3, y: 36 } });
  });
});

describe('the Zulus', () => {
  test('move d6+3, and never into the river', () => {
    const trail = new Trail();
    trail.man('hayes', { at: { x: 184, y: 36 } });
    const { id, warriors } = trail.party(1, { x: 160, y: 36 });
    trail.run({ step: 'chase', party: id }, ['pace', 9]);
    expect([trail.dieOf('pace'), warriors[0].at.x]).toEqual(['d6+3', 169]);
    trail.run({ step: 'chase', party: id }, ['pace', 9]);
    expect(warriors[0].at.x).toBe(174.5);
  });

  test('choose a threat, then the nearest, then red coat, European, African', () => {
    const trail = new Trail();
    const warrior = trail.warrior(105, 36);
    const chosenWith = (id, changes = {}) => {
      trail.man(id, changes);
      return targetOf(trail.state, warrior)?.id;
    };
    expect(chosenWith('molife')).toBe('molife');
    expect(chosenWith('vause')).toBe('vause');
    expect(chosenWith('wassall')).toBe('wassall');
    expect(chosenWith('masopha', { at: { x: 102, y: 36 } })).toBe('masopha');
    expect(chosenWith('essex', { at: { x: 90, y: 36 }, foughtOn: 3 })).toBe('masopha');
    expect(chosenWith('essex', { at: { x: 90, y: 36 }, foughtOn: 4 })).toBe('essex');
  });

  test('close round a man without standing on each other', () => {
    const trail = new Trail();
    trail.man();
    const { id, warriors } = trail.party(12, { x: 94, y: 36 });
    trail.run({ step: 'chase', party: id }, ['pace', 9]);
    const gaps = warriors.flatMap((one, index) =>
      warriors.slice(index + 1).map(({ at }) => Math.hypot(at.x - one.at.x, at.y - one.at.y)),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(1.3);
  });

  test('wait for the head start, or for a man to come near', () => {
    const trail = new Trail();
    trail.man();
    const [behind, beside] = [trail.party(), trail.party(1, { x: 127, y: 36 })];
    Object.assign(trail.state, { turn: 2 });
    [behind.waits, beside.waits] = ['behind', 'beside'];
    trail.run({ step: 'phase', phase: 'zulus-move' });
    trail.state.turn = 3;
    trail.man('hayes', { at: { x: 101, y: 36 } });
    trail.run({ step: 'phase', phase: 'zulus-move' }, ['pace', 4], ['pace', 4]);
    expect([behind.waits, beside.waits]).toEqual([null, null]);
  });
});
