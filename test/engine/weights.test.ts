import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { optionsTable, Refusal, sharesOf100 } from '../../src/engine';

describe('weights', () => {
  it.each([
    ['1 1 1', '34 33 33'],
    ['30 20 20 20 10', '30 20 20 20 10'],
    ['3 0 1', '75 0 25'],
    ['1000000 1 1', '98 1 1'],
    ['0.0001 0.0003', '25 75'],
    ['0.07 0.03', '70 30'],
  ])('of %s are brought to %s', (weights, shares) => {
    expect(sharesOf100(weights.split(' ').map(Number)).join(' ')).toBe(shares);
  });

  it('always come to exactly 100, with a chance for just those that have weight', () => {
    const weight = fc.oneof(fc.nat(5), fc.double({ min: 0, max: 1e6, noNaN: true }));
    const addsUp = fc.property(fc.array(weight, { maxLength: 98, size: 'max' }), (more) => {
      const weights = [1, 2, ...more];
      const shares = sharesOf100(weights);
      expect(shares.reduce((sum, share) => sum + share)).toBe(100);
      expect(shares.map(Math.sign)).toEqual(weights.map(Math.sign));
    });
    fc.assert(addsUp, { seed: 1757 });
  });

  it.each([[[1, 0]], [[1, 1, -1]], [[1, 1, NaN]], [[1, Infinity]], [Array(101).fill(1)]])(
    'that no die could choose among are refused (%#)',
    (weights) => expect(() => sharesOf100(weights)).toThrow(Refusal),
  );

  it('make a table with no row for an option that has none', () => {
    const options = [3, 0, 1].map((weight) => ({ text: `Worth ${weight}`, weight }));
    expect(optionsTable('Which?', options).rows).toEqual([
      { from: 1, to: 75, outcome: '0', text: 'Worth 3' },
      { from: 76, to: 100, outcome: '2', text: 'Worth 1' },
    ]);
  });
});
