import { describe, expect, it } from 'vitest';
import { chancesOf, faultInBands, printedTable, rowNumberFor, rowsFrom } from '../../src/engine';

const tableOf = (...bands) => ({ die: 'd10', rows: bands.map(([from, to]) => ({ from, to })) });
const TABLE = tableOf([1, 2], [3, 7], [8, 10]);

describe('a table', () => {
  it('is built from its top scores', () => {
    expect(
      rowsFrom(1, [
        [2, 'low', 'Low'],
        [6, 'high', 'High'],
      ]),
    ).toEqual([
      { from: 1, to: 2, outcome: 'low', text: 'Low' },
      { from: 3, to: 6, outcome: 'high', text: 'High' },
    ]);
  });

  it.each([
    ['d10-1', 0],
    ['2d6', 2],
  ])('of a %s begins at %i, its lowest score', (die, from) => {
    const { rows } = printedTable({ id: 'luck', name: 'Luck', when: '', die }, [9, 'any', 'Any']);
    expect(rows).toMatchObject([{ from, to: 9 }]);
  });

  it('gives the row for each edge, counted from 1', () => {
    const rows = [1, 2, 3, 7, 8, 10].map((score) => rowNumberFor(TABLE, score));
    expect(rows).toEqual([1, 1, 2, 2, 3, 3]);
  });

  it('gives the end row for a score past either end', () => {
    expect([-4, 0, 11, 40].map((score) => rowNumberFor(TABLE, score))).toEqual([1, 1, 3, 3]);
  });

  it.each([
    [0, [0.2, 0.5, 0.3]],
    [3, [0, 0.4, 0.6]],
    [-3, [0.5, 0.5, 0]],
  ])('has its chances with a modifier of %i', (modifier, chances) => {
    expect(chancesOf(TABLE, modifier)).toEqual(chances);
  });
});

describe('the bands of a table', () => {
  it('are sound if they cover the die once, or run past it for modifiers', () => {
    expect(faultInBands(TABLE)).toBeUndefined();
    expect(faultInBands(tableOf([1, 10], [11, 13]))).toBeUndefined();
  });

  it.each([
    ['no row covers 1', tableOf([2, 10])],
    ['no row covers 1', { ...tableOf([2, 13]), id: 'siege' }],
    ['no row covers 5', tableOf([1, 4], [6, 10])],
    ['no row covers 10', tableOf([1, 9])],
    ['two rows cover 4', tableOf([1, 4], [4, 10])],
    ['the row 5–3 runs backwards', tableOf([1, 4], [5, 3])],
  ])('are at fault if %s', (fault, table) => {
    expect(faultInBands(table)).toBe(fault);
  });
});
