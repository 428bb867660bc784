import { describe, expect, it } from 'vitest';
import { TABLES } from '../../../src/games/ambush';
import printed from '../../fixtures/printed-tables.json';
import { file, piece, Table, times } from './table';

const MOVE = { step: 'move' };
const UNSEEN = [
  ['surprise', 6],
  ['reaction', 1],
];
const miss = ['fire-open', 1];
const fight = (figures, hasCannon = false) => ({ hidden: { name: 'them', figures, hasCannon } });

describe('cover', () => {
  it('has the printed dice and bands, and claims no others', () => {
    const claimed = Object.values(TABLES)
      .filter(({ source }) => source === 'printed')
      .map(({ id, die, rows }) => [id, { die, tops: rows.map(({ to }) => to) }]);
    expect(Object.fromEntries(claimed)).toEqual(printed.ambush);
  });

  it.each([
    ['tree', 'small', 1, 1],
    ['bush', 'small', 3, 3],
    ['log', 'small', 4, 0],
    ['tree', 'small', 6, 0],
    ['wall', 'large', 1, 1],
    ['building', 'large', 10, 10],
    ['rocks', 'large', 11, 0],
    ['wall', 'large', 19, 0],
  ])('in a %s is %s: a %i hides %i, and is never rolled again', (kind, size, roll, figures) => {
    const table = new Table([piece(`${kind}-1`, 23)]);
    table.run(MOVE, [`${size}-cover`, roll], ...(figures ? UNSEEN : []));
    table.run(MOVE);
    expect(table.state.tested).toMatchObject([{ figures, roll }]);
    expect(table.state.groups.map((group) => group.figures)).toEqual(figures ? [figures] : []);
  });

  it('is not tested beyond musket range, nor if it hides nobody', () => {
    const table = new Table([piece('tree-1', 23.1), piece('grass-1', 15)]);
    table.run(MOVE);
    expect(table.state.tested).toEqual([]);
  });

  it('hides a cannon of four dice on a 20, unless the option is off', () => {
    const table = new Table([piece('wall-1', 23)]);
    table.run(MOVE, ['large-cover', 20], ['surprise', 1], ...times(4, miss), ['reaction', 1]);
    expect(table.state.groups).toMatchObject([{ hasCannon: true, figures: 2 }]);

    const without = new Table([piece('wall-1', 23)], undefined, { houseRules: { cannon: false } });
    without.run(MOVE, ['large-cover', 20]);
    expect(without.state.groups).toEqual([]);
  });

  it('is tested nearest first', () => {
    const table = new Table([piece('tree-1', 22), piece('tree-2', 10, 33), piece('log-1', 21)]);
    table.run(MOVE, ...times(3, ['small-cover', 6]));
    expect(table.state.tested.map(({ id }) => id)).toEqual(['tree-2', 'log-1', 'tree-1']);
  });

  it('asks how many if the row was picked', () => {
    const table = new Table([piece('wall-1', 23)]);
    table.state.queue = [MOVE];
    table.expectAsked('large-cover');
    table.runner.answer({ by: 'pick', row: 1 });
    expect(table.expectAsked('how-many').table.die).toBe('d10');
    table.runner.answer({ by: 'hand', roll: 7 });
    expect(table.state.groups[0].figures).toBe(7);
  });

  it('stops a move where someone is found, and the rest of the move may follow', () => {
    const table = new Table([piece('tree-1', 24), piece('log-1', 27)]);
    const tests = [['small-cover', 4], ['small-cover', 2], ...UNSEEN];
    table.run({ step: 'orders' }, ['orders', 'advance'], ...tests, ['orders', 'fire']);
    expect(table.state.men[0].at.x).toBeCloseTo(14, 1);
    expect(table.state.men[0].left).toBeCloseTo(2, 1);

    const bold = new Table([piece('tree-1', 24), piece('log-1', 27)]);
    bold.run({ step: 'orders' }, ['orders', 'advance'], ...tests, ['orders', 'advance']);
    expect(bold.state.men[0].at.x).toBeCloseTo(16, 1);
  });

  it('is tested when a man only brushes its range in passing', () => {
    const table = new Table([piece('tree-1', 13, 36.9)]);
    table.run({ step: 'orders' }, ['orders', 'advance'], ['small-cover', 6]);
    expect(table.state.men[0].at.x).toBeCloseTo(16, 1);
  });
});

describe('surprise', () => {
  it.each([
    [1, 1],
    [3, 1],
    [4, 2],
    [5, 2],
    [6, 0],
  ])('on a %i gives %i volleys, and then a reaction test', (roll, volleys) => {
    const table = new Table([piece('tree-1', 23)], file(8));
    const shots = times(3 * volleys, ['fire-open', 5]);
    table.run(MOVE, ['small-cover', 3], ['surprise', roll], ...shots, ['reaction', 1]);
    expect(table.down).toHaveLength(3 * volleys);
  });

  it('can cost only the scout, if the rest are far enough behind', () => {
    const table = new Table([piece('tree-1', 23)], [[10, 24], ...file(5, 6)]);
    const shots = times(3, ['fire-open', 6]);
    table.run(MOVE, ['small-cover', 3], ['surprise', 4], ...shots, ['reaction', 1]);
    expect(table.down).toEqual(['man-1']);
  });
});

describe('in a campaign’s fight', () => {
  it('no more are found than the war party has, and then nothing is tested', () => {
    const table = new Table([piece('wall-1', 22), piece('tree-1', 23)], undefined, fight(4));
    table.run(MOVE, ['large-cover', 10], ...UNSEEN);
    expect(table.state.hidden.found).toBe(4);
  });

  it.each([
    [false, 0],
    [true, 1],
  ])('a side that has a cannon (%s) shows %i', (hasCannon, shown) => {
    const walls = [piece('wall-1', 22), piece('wall-2', 10, 37)];
    const table = new Table(walls, undefined, fight(9, hasCannon));
    table.run(MOVE, ['large-cover', 20], ...(hasCannon ? UNSEEN : []), ['large-cover', 20]);
    expect(table.state.groups.filter((group) => group.hasCannon)).toHaveLength(shown);
  });

  it('the unfound wait at the objective', () => {
    const table = new Table([], [[48, 24]], fight(25, true));
    table.run({ step: 'orders' }, ['orders', 'advance'], ['orders', 'fire']);
    expect(table.state.groups.map(({ figures }) => figures)).toEqual([2, 10, 10, 3]);
    expect(table.state.groups[0]).toMatchObject({ at: { x: 64, y: 24 }, hasCannon: true });
    expect(table.state.men[0].at.x).toBeCloseTo(51, 1);
  });
});
