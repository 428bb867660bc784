import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { shareOut } from '../../src/engine';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

describe('sharing out', () => {
  it.each([
    [20, [60, 20], [15, 5]],
    [5, [10, 20], [2, 3]],
    [2, [10, 10, 10], [1, 1, 0]],
    [3, [0, 7], [0, 3]],
    [4, [0, 0], [0, 0]],
    [4, [], []],
  ])('%i among %j gives %j', (total, sizes, shares) => {
    expect(shareOut(total, sizes)).toEqual(shares);
  });

  it('gives out the whole, each share within one of its due and never above its size', () => {
    const bodies = fc.array(fc.nat(500), { minLength: 1 }).filter((sizes) => sum(sizes) > 0);
    const isFair = fc.property(bodies, fc.nat(100), (sizes, percent) => {
      const total = Math.floor((sum(sizes) * percent) / 100);
      const shares = shareOut(total, sizes);
      expect(sum(shares)).toBe(total);
      shares.forEach((share, index) => {
        expect(Math.abs(share - (total * sizes[index]) / sum(sizes))).toBeLessThan(1);
        expect(share).toBeLessThanOrEqual(sizes[index]);
      });
    });
    fc.assert(isFair, { seed: 1757 });
  });
});
