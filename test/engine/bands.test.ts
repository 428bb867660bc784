import fc from 'fast-check';
import { expect, it } from 'vitest';
import { faultInBands, mendBands } from '../../src/engine/bands';
import { canShow, readThrow, scoresOf, throwDice } from '../../src/engine/dice';
import { Random } from '../../src/engine/random';

const DICE = ['d6', '2d6', 'd66', 'd10-1', '3d4+2'];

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
