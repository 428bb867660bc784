import { describe, expect, it } from 'vitest';
import { explain, isSheltered, musketsOn } from '../../../src/games/ambush';
import { file, piece, Table, times } from './table';

const ORDERS = { step: 'orders' };
const VOLLEY = { step: 'volley' };
const ENEMY = { step: 'hidden-move', group: 'guard-1' };
const known = (table, id) => void table.state.tested.push({ id, figures: 0 });

it.each([
  [1, true, true],
  [2, true, undefined],
  [2, false, true],
])(
  'a reaction after losing %i of 10 stops play only if it can fail, and he throws: %s',
  (lost, hasOwnDice, isRoutine) => {
    const table = new Table([], file(10));
    for (const man of table.state.men.slice(0, lost)) man.isDown = true;
    Object.assign(table.state, {
      hasOwnDice,
      isTestOwed: true,
      queue: [{ step: 'reaction', piece: null }],
    });
    expect(table.expectAsked('reaction').isRoutine).toBe(isRoutine);
  },
);

it.each([
  ['advance', false, undefined],
  ['advance', true, 'orders'],
  ['fire', false, 'orders'],
  [undefined, false, 'orders'],
])(
  'with %s standing and his own dice %s, an empty wood asks for: %s',
  (standing, hasOwnDice, id) => {
    const table = new Table([piece('wood-1', 50)]);
    Object.assign(table.state, { standing, hasOwnDice, queue: [ORDERS] });
    table.runner.advance();
    expect(table.runner.question?.id).toBe(id);
  },
);

it.each([
  [true, undefined],
  [undefined, 'orders'],
])('men who have shot their way clear go on only if they were advancing: %s', (isUnderWay, id) => {
  const table = new Table([piece('wood-1', 50)]);
  Object.assign(table.state, { standing: 'fire', isUnderWay, queue: [ORDERS] });
  table.runner.advance();
  expect([table.runner.question?.id, table.state.order]).toEqual([id, id ? null : 'advance']);
});

it('names those in sight when it asks for orders', () => {
  const table = new Table();
  const why = () => explain(table.state, { kind: 'choice', id: 'orders' }).why;
  expect(why()).toMatch(/^For .* making for/);
  table.withGroup(20, 3);
  expect(why()).toMatch(/^In sight: .*, 3 strong\.$/);
});

it.each([
  [[20], undefined],
  [[20, 21], 'orders'],
])('men gone to ground before groups at %j are asked only if there is a choice', (places, id) => {
  const table = new Table();
  for (const x of places) table.withGroup(x, 1);
  Object.assign(table.state, { isPinned: true, queue: [ORDERS] });
  table.runner.advance();
  expect(table.runner.question?.id).toBe(id);
  expect(table.state.order).toBe(id ? null : 'fire');
});

it('men gone to ground have a shot at either group within range, and at none beyond', () => {
  const table = new Table([], file(3));
  for (const x of [15, 20, 40]) table.withGroup(x, 1);
  table.state.isPinned = true;
  expect(table.state.groups.map(({ id }) => musketsOn(table.state, id))).toEqual([3, 3, 0]);
});

it.each([
  [[15, 20], undefined],
  [[15, 40], true],
  [[40, 45], true],
])(
  'men gone to ground before groups at %j stop play only if two are in range',
  (places, isRoutine) => {
    const table = new Table();
    for (const x of places) table.withGroup(x, 1);
    table.state.isPinned = true;
    table.offered();
    expect(table.runner.question.isRoutine).toBe(isRoutine);
  },
);

describe('fire', () => {
  it.each([
    ['fire-open', 4, 0, []],
    ['fire-open', 5, 1, []],
    ['fire-cover', 5, 0, [piece('log-1', 20), piece('log-2', 10)]],
    ['fire-cover', 6, 1, [piece('log-1', 20), piece('log-2', 10)]],
    ['fire-cover', 6, 1, [piece('tree-1', 15)]],
  ])('on %s, a %i fells %i, for either side', (id, roll, fallen, scenery) => {
    const ours = new Table(scenery).withGroup(20, 1);
    ours.run(VOLLEY, [id, roll]);
    expect(ours.state.hidden.fallen).toBe(fallen);
    const theirs = new Table(scenery).withGroup(20, 1);
    theirs.run(ENEMY, [id, roll]);
    expect(theirs.down).toHaveLength(fallen);
    expect(theirs.state.ending).toBe(fallen ? 'destroyed' : null);
  });

  it('needs range, a line of sight, and no more than half a move', () => {
    const tired = new Table().withGroup(20, 1);
    tired.state.men[0].moved = 3.1;
    const blind = new Table([piece('rocks-1', 15)]).withGroup(20, 1);
    for (const table of [tired, blind, new Table().withGroup(23.1, 1)]) {
      table.run(VOLLEY);
      expect(table.events('volley')).toEqual([]);
    }
  });

  it('on “Halt and fire” is stepped up to, and aimed', () => {
    const table = new Table().withGroup(25, 1);
    table.run(ORDERS, ['orders', 'fire']);
    table.run(VOLLEY, ['fire-open', 4]);
    expect(table.state.groups).toEqual([]);
  });

  it('goes at the marked group, and not the nearest', () => {
    const table = new Table().withGroup(16, 1).withGroup(20, 1);
    table.runner.command({ type: 'target', group: 'guard-2' });
    table.run(VOLLEY, ['fire-open', 6]);
    expect(table.state.groups.map(({ id }) => id)).toEqual(['guard-1']);
  });

  it('from the advancing side’s cannon has four dice', () => {
    const table = new Table().withGroup(20, 4);
    table.state.men[0].hasGun = true;
    table.run(VOLLEY, ...times(4, ['fire-open', 5]));
    expect(table.state.hidden.fallen).toBe(4);
  });

  it('from three times its number makes a group test, even unhurt', () => {
    const table = new Table([], file(3)).withGroup(20, 1);
    table.run(VOLLEY, ...times(3, ['fire-open', 1]), ['hidden-reaction', 100]);
    expect(table.state.hidden.fled).toBe(1);
  });
});

describe('orders', () => {
  it('to close in reach nine inches, and the group strikes first', () => {
    const table = new Table([], file(2)).withGroup(19.5, 2);
    table.run(ORDERS, ['orders', 'close']);
    const blows = [5, 4, 5].map((roll) => ['melee', roll]);
    table.run({ step: 'melee' }, ...blows, ['hidden-reaction', 1]);
    expect(table.down).toHaveLength(1);
    expect(table.events('roll').at(-1).modifier).toBe(50 + 25);
  });

  it('to take cover use only what is known to be empty', () => {
    expect(new Table([piece('tree-1', 14)]).offered()).not.toContain('cover');
    const table = new Table([piece('tree-1', 14)], file(4));
    known(table, 'tree-1');
    table.run(ORDERS, ['orders', 'cover']);
    expect(table.state.men.every((man) => isSheltered(table.state, man))).toBe(true);
  });

  it.each([
    [[], 16],
    [[piece('river-1', 12)], 13],
    [[piece('river-1', 12), piece('track-1', 12)], 16],
  ])('to march keep to the allowance, which water halves', (scenery, x) => {
    const table = new Table(scenery);
    table.offered();
    table.runner.command({ type: 'march', to: { x: 70, y: 24 } });
    table.expectAsked('orders');
    expect([table.state.turn, table.state.men[0].at.x]).toEqual([2, x]);
  });

  it('to one man leave the rest their move, and cannot be stretched', () => {
    const table = new Table([], file(2));
    const step = (x) => table.runner.command({ type: 'step', man: 'man-1', to: { x, y: 24 } });
    expect(() => step(14)).toThrow('only when orders are asked for');
    table.offered();
    for (const x of [14, 30]) {
      step(x);
      table.expectAsked('orders');
    }
    expect(table.state.men.map(({ at, left }) => [at.x, left])).toEqual([
      [16, 0],
      [9.9, 6],
    ]);
    expect(() => step(30)).toThrow('used all of this move');
    expect(() => step(NaN)).toThrow('no place on the table');
  });
});

describe('reaction', () => {
  const halfLost = () => {
    const table = new Table([], file(2)).withGroup(20, 1);
    table.state.men[1].isDown = table.state.isTestOwed = true;
    table.state.scenario.figures.steadiness = 50;
    return table;
  };

  it.each([
    [1, 10, false, null],
    [60, 10, false, null],
    [61, 10, true, null],
    [84, 10, true, null],
    [85, 4, false, null],
    [99, 4, false, null],
    [100, 10, false, 'hidden'],
  ])('of the party, on %i', (roll, x, isPinned, result) => {
    const table = halfLost();
    table.run({ step: 'reaction', piece: null }, ['reaction', roll]);
    expect(table.state.men[0].at.x).toBe(x);
    expect(table.state).toMatchObject({ isPinned, result });
    if (isPinned) expect(table.withGroup(21, 1).offered()).toEqual(['fire']);
  });

  it.each([
    [40, { isShaken: false, at: { x: 20 } }],
    [41, { isShaken: true, at: { x: 20 } }],
    [60, { isShaken: true, at: { x: 20 } }],
    [61, { isShaken: true, at: { x: 26 } }],
    [75, { isShaken: true, at: { x: 26 } }],
    [76, null],
  ])('of a group, on %i', (roll, group) => {
    const table = new Table().withGroup(20, 2);
    const task = { step: 'hidden-reaction', group: 'guard-1', isShocked: false };
    table.run(task, ['hidden-reaction', roll]);
    expect(table.state.groups).toMatchObject(group ? [group] : []);
    if (group?.isShaken) table.run(ENEMY);
  });

  it.each([
    [3, 30],
    [4, 24],
  ])('leaves a group with no shot to stalk: on a %i it ends at %i', (roll, x) => {
    const table = new Table().withGroup(30, 1);
    table.run(ENEMY, ['stalking', roll]);
    expect(table.state.groups[0].at.x).toBe(x);
  });
});

describe('the end', () => {
  const reckoned = (table, turn = 1) => {
    table.state.turn = turn;
    table.run({ step: 'reckon' });
    return table.state.result;
  };

  it('is a win with half the men in the ring, and no enemy there', () => {
    const half = [[59, 24], ...file(1)];
    expect(reckoned(new Table([], half))).toBe('advancing');
    expect(reckoned(new Table([], [...half, ...file(1)]))).toBeNull();
    expect(reckoned(new Table([], half).withGroup(66, 1))).toBeNull();
  });

  it('comes at nightfall, which in a campaign’s fight is a draw', () => {
    const { daylight } = new Table().state.scenario.figures;
    const hidden = { name: 'them', figures: 5, hasCannon: false };
    expect(reckoned(new Table(), daylight - 1)).toBeNull();
    expect(reckoned(new Table(), daylight)).toBe('hidden');
    expect(reckoned(new Table([], undefined, { hidden }), daylight)).toBe('draw');
  });
});
