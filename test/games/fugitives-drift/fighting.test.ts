import { describe, expect, test } from 'vitest';
import type { Throw } from '../../scripted';
import { atBothEdges, HORSE, piece, planOf, RIDING, Trail } from './trail';

const phase = (name) => ({ step: 'phase', phase: name });

describe('firing', () => {
  test.each([
    ['hayes', 'fire', 'Rifle', 61, 0],
    ['essex', 'fire', 'Pistol', 42, 5],
    ['hayes', 'throw', 'Throw', 23, 1],
  ])('%s, told to %s, rolls under %s', (id, action, skill, value, loaded) => {
    const trail = new Trail();
    const warrior = trail.warrior(103, 36);
    const sheet = { rifle: 61, pistol: 42, throw: 23 };
    const man = trail.man(id, { ...planOf(action), sheet });
    trail.run(phase('fugitives-fire'), ['shot', value], ['wound', 1]);
    expect(trail.partsOf('shot')).toEqual({ [skill]: value });
    expect([man.loaded, man.foughtOn, warrior.wounds]).toEqual([loaded, 5, ['body']]);
    expect(trail.partsOf('wound')).toEqual(action === 'throw' ? { 'A stone': -30 } : {});
  });

  test('range, cover, movement and wounds count against him, and fire control for him', () => {
    const trail = new Trail(piece('grass', 119, 36));
    const warrior = trail.warrior(119, 36);
    const hampered = { hasMoved: true, wounds: ['arm'], carbines: 2, sheet: { fireControl: 80 } };
    const man = trail.man('essex', { ...planOf('fire'), ...hampered });
    trail.step('fire', man, ['shot', 6]);
    expect(trail.partsOf('shot')).toEqual({
      Rifle: 50,
      'Long range': -15,
      'Target in cover': -15,
      'On the move': -25,
      'His wounds': -10,
      'Fire control': 20,
    });
    expect([man.carbines, man.loaded, warrior.wounds]).toEqual([1, 6, []]);
  });

  test('nobody fires past his range, or through rocks', () => {
    const trail = new Trail(piece('rocks', 95, 36));
    trail.warrior(137, 36);
    trail.warrior(90, 36, { gun: 'loaded', target: 'hayes' });
    trail.step('fire', trail.man('hayes', planOf('fire')));
    trail.run(phase('zulus-fire'));
    expect(trail.asked).toEqual([]);
  });

  test('reloading takes dexterity', () => {
    const trail = new Trail();
    const man = trail.man('hayes', { ...planOf('reload'), loaded: 0, sheet: { dexterity: 33 } });
    trail.step('act', man, ['reloading', 34]);
    trail.step('act', man, ['reloading', 33]);
    expect(man).toMatchObject({ loaded: 1, rounds: 5 });
  });

  test('a warrior fires his gun, throws his spears, and reloads', () => {
    const trail = new Trail();
    const man = trail.man();
    const warrior = trail.warrior(103, 36, { gun: 'loaded', target: 'hayes' });
    trail.run(phase('zulus-fire'), ['shot', 41]);
    trail.run(phase('zulus-fire'), ['shot', 50], ['wound', 23]);
    expect([warrior.gun, warrior.spears, man.wounds]).toEqual(['empty', 1, ['arm']]);
    trail.run(phase('zulus-act'), ['reloading', 26]);
    trail.run(phase('zulus-act'), ['reloading', 25]);
    expect(warrior.gun).toBe('loaded');
  });
});

describe('melee', () => {
  test.each(
    atBothEdges([
      [1, 35, 1, 0],
      [36, 70, 0, 0],
      [71, 100, 0, 1],
    ]),
  )('%i wounds the man %i times and the warrior %i', (roll, his, theirs) => {
    const trail = new Trail();
    const [man, warrior] = [trail.man(), trail.warrior(101, 36, { target: 'hayes' })];
    const wound: Throw[] = his + theirs ? [['wound', 1]] : [];
    trail.run(phase('melee'), ['melee', roll], ...wound);
    expect([man.wounds.length, warrior.wounds.length]).toEqual([his, theirs]);
  });

  test('three at most strike, and each modifier is named', () => {
    const trail = new Trail();
    trail.man('hayes', { ...RIDING, down: 'stunned', wounds: ['arm'], sheet: { weapons: 90 } });
    for (let count = 0; count < 4; count++) {
      trail.warrior(101, 36, { target: 'hayes', wounds: ['body'] });
    }
    trail.run(phase('melee'), ['melee', 55], ['melee', 55], ['melee', 55]);
    expect(trail.partsOf('melee')).toEqual({
      'Weapons against the warrior’s skill': 20,
      Mounted: 10,
      Down: -25,
      Outnumbered: -10,
      'His wounds': -10,
      'The warrior’s wounds': 10,
    });
  });

  test('without a weapon he uses his fists, and his strength tells', () => {
    const trail = new Trail();
    trail.man('hayes', { hasWeapon: false, sheet: { fists: 30, strength: 100 } });
    trail.warrior(101, 36, { target: 'hayes' });
    trail.run(phase('melee'), ['melee', 81], ['wound', 1]);
    expect(trail.partsOf('melee')).toEqual({ 'Fists against the warrior’s skill': -10 });
    expect(trail.partsOf('wound')).toEqual({ Strength: 10, 'A fist': -30 });
  });
});

describe('wounds and falls', () => {
  const hit = ({ id }) => ({ step: 'wound', who: id, cause: 'shot', by: null });

  test.each(
    atBothEdges([
      [1, 22, ['body'], 'up'],
      [23, 40, ['arm'], 'up'],
      [41, 55, ['leg'], 'lamed'],
      [56, 82, ['serious'], 'wounded'],
      [83, 100, [], 'killed'],
    ]),
  )('a wound of %i is %o, and leaves a warrior %s', (roll, wounds, status) => {
    const trail = new Trail();
    const [man, warrior] = [trail.man(), trail.warrior()];
    for (const who of [man, warrior]) trail.run(hit(who), ['wound', roll]);
    expect([man.wounds, !!man.fate, warrior.status]).toEqual([wounds, status === 'killed', status]);
    const pace: Throw[] = status === 'up' ? [['pace', 4]] : [];
    trail.run(phase('zulus-move'), ...pace);
  });

  test('a second serious wound kills, and his horse runs loose', () => {
    const trail = new Trail();
    const man = trail.man('hayes', { ...RIDING, wounds: ['serious'] });
    trail.run(hit(man), ['mount-hit', 36], ['wound', 56]);
    expect([man.fate.is, trail.state.animals.length]).toEqual(['killed', 1]);
  });

  test.each(
    atBothEdges([
      [1, 40, { mount: { isLame: false } }],
      [41, 80, { mount: { isLame: true } }],
      [81, 100, { mount: null, isMounted: false }],
    ]),
  )('a mount’s injury of %i', (roll, left) => {
    const trail = new Trail();
    const man = trail.man('hayes', RIDING);
    const fall: Throw[] = roll > 80 ? [['injury', 1]] : [];
    trail.run(hit(man), ['mount-hit', 1], ['mount-injury', roll], ...fall);
    expect(man).toMatchObject(left);
  });

  test.each(
    atBothEdges([
      [1, 60, null, []],
      [61, 80, 'stunned', []],
      [81, 88, null, ['arm']],
      [89, 96, null, ['leg']],
      [97, 100, null, ['serious']],
    ]),
  )('an injury of %i', (roll, down, wounds) => {
    const trail = new Trail();
    const man = trail.man();
    trail.step('injury', man, ['injury', roll]);
    expect(man).toMatchObject({ down, wounds });
  });

  const LAME = { ...RIDING, mount: { ...HORSE, isLame: true } };

  test.each([
    ['distant-fire', RIDING, 40, 'lamed'],
    ['slip', RIDING, 81, 'lamed'],
    ['slip', LAME, 41, 'lamed'],
    ['hit', LAME, 41, 'down'],
    ['distant-fire', LAME, 1, 'down'],
  ])('the row that a mount rolls says what befalls it: %s, %#', (cause, mount, roll, outcome) => {
    const trail = new Trail();
    const man = trail.man('hayes', mount);
    const fall: Throw[] = outcome === 'down' ? [['injury', 1]] : [];
    trail.run({ step: 'mount-injury', man: 'hayes', cause }, ['mount-injury', roll], ...fall);
    expect(trail.events('roll')[0].outcome).toBe(outcome);
    expect(man.mount?.isLame).toBe(outcome === 'lamed' ? true : undefined);
  });

  test('distant fire’s wound has no row that says “killed”', () => {
    const trail = new Trail();
    trail.run({ ...hit(trail.man()), cause: 'distant-fire' }, ['wound', 83]);
    expect(trail.events('roll')[0].outcome).toBe('serious');
  });

  test('agility breaks a fall', () => {
    const trail = new Trail();
    const man = trail.man('hayes', { sheet: { agility: 100 } });
    trail.step('injury', man, ['injury', 70]);
    expect(man.down).toBeNull();
  });
});

describe('shock, reaction and panic', () => {
  test.each([
    ['light', 70, null],
    ['light', 71, 'shocked'],
    ['serious', 30, null],
    ['serious', 31, 'shocked'],
  ])('a %s wound and %i', (shock, roll, down) => {
    const trail = new Trail();
    const man = trail.man('hayes', { shock, sheet: { lightWounds: 70, seriousWounds: 30 } });
    trail.run(phase('shock'), ['shock', roll]);
    expect(man).toMatchObject({ down, shock: null });
  });

  test('reaction gets him up', () => {
    const trail = new Trail();
    const man = trail.man('hayes', { down: 'shocked', sheet: { reaction: 44 } });
    trail.run(phase('reaction'), ['reaction', 45]);
    trail.run(phase('reaction'), ['reaction', 44]);
    expect(man.down).toBeNull();
  });

  test.each([
    ['in the river', { at: { x: 176, y: 36 } }, 100, 'bolts'],
    ['down', { down: 'stunned' }, 66, 'drops'],
    ['with no firearm', { firearm: null }, 66, 'bolts'],
    ['with only found carbines', { firearm: null, carbines: 2 }, 66, 'drops'],
  ])('a man %s is tested, and does what his row says', (_, changes, roll, outcome) => {
    const trail = new Trail();
    const man = trail.man('hayes', { ...changes, isSteered: true });
    trail.warrior(man.at.x - 2, 36);
    trail.step('panic', man, ['nerve', 51], ['panic', roll]);
    expect(trail.events('roll').at(-1).outcome).toBe(outcome);
    expect(trail.events('befell').at(-1).what).toBe(outcome);
  });

  test('only an enemy inside his threshold tests him', () => {
    const trail = new Trail();
    const man = trail.man('hayes', { sheet: { panic: 77 } });
    trail.warrior(104.1, 36);
    trail.run(phase('panic'));
    trail.warrior(104, 36);
    trail.run(phase('panic'), ['nerve', 77]);
    expect(man.isBolting).toBe(false);
  });

  test.each(
    atBothEdges([
      [1, 65, { isBolting: true, firearm: 'carbine' }],
      [66, 85, { isBolting: true, firearm: null }],
      [86, 100, { isBolting: false, down: 'frozen' }],
    ]),
  )('a panic of %i takes him out of the player’s hands', (roll, left) => {
    const trail = new Trail();
    const man = trail.man('hayes', { isSteered: true });
    trail.warrior();
    trail.step('panic', man, ['nerve', 51], ['panic', roll]);
    expect(man).toMatchObject(left);
    const pace: Throw[] = man.down ? [] : [['pace', 5]];
    trail.step('pace', man, ...pace);
    trail.run({ step: 'council' });
    expect(man.plan?.action ?? 'none').toBe('none');
  });
});
