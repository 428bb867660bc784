import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  canShow,
  faultInBands,
  mendBands,
  Random,
  readThrow,
  scoresOf,
  throwDice,
} from '../../src/engine';

const DICE = ['d6', '2d6', 'd66', 'd10-1', '3d4+2', 'd44', '2d6kh', '3d4kl2', 'd4+d6'];

it.each(DICE)('a %s throws every score that it can show, and no other', (die) => {
  const random = Random.fromSeed(die);
  const thrown = new Set(Array.from({ length: 2000 }, () => throwDice(die, random)));
  const possible = Array.from({ length: 80 }, (_, score) => score).filter((score) =>
    canShow(die, score),
  );
  expect([...thrown].toSorted((a, b) => a - b)).toEqual(possible);
  expect([...scoresOf(die).keys()]).toEqual(possible);
});

it('knows the odds of two dice, and what they cannot show', () => {
  expect(scoresOf('2d6').get(7)).toBeCloseTo(1 / 6);
  expect(readThrow('d10-1', '0')).toBe(0);
  expect(() => readThrow('2d6', '1')).toThrow('Type 2 to 12');
  expect(() => readThrow('d66', '17')).toThrow('cannot show');
});

it.each([
  ['2d20kh', 20, 39 / 400],
  ['2d20kh', 1, 1 / 400],
  ['2d20kl', 1, 39 / 400],
  ['4d6kh3', 18, 21 / 1296],
  ['4d6kh3', 3, 1 / 1296],
  ['d8+d12', 11, 8 / 96],
  ['d8+d12', 20, 1 / 96],
  ['d666', 345, 1 / 216],
  ['1d666', 7, 1 / 666],
])('a %s shows %i with its true chance', (die, score, chance) => {
  expect(scoresOf(die).get(score)).toBeCloseTo(chance, 12);
});

it('lets rows that run past the dice begin above their lowest, or below nought', () => {
  const faultIn = (...bands) =>
    faultInBands({ die: 'd6', rows: bands.map(([from, to]) => ({ from, to })) });
  expect([faultIn([2, 3], [4, 9]), faultIn([-2, -1], [1, 6])]).toEqual([undefined, undefined]);
  expect([faultIn([2, 6]), faultIn([2, 3], [5, 9])]).toEqual([
    'no row covers 1',
    'no row covers 4',
  ]);
});

it('mends any bands into ones that cover the dice, keeping every row', () => {
  const row = fc.record({ from: fc.nat(70), to: fc.nat(70) });
  const property = fc.property(
    fc.constantFrom(...DICE),
    fc.array(row, { minLength: 1 }),
    (die, rows) => {
      const mended = mendBands({ die, rows });
      expect([faultInBands({ die, rows: mended }), mended.length]).toEqual([
        undefined,
        rows.length,
      ]);
    },
  );
  fc.assert(property, { seed: 106 });
});
