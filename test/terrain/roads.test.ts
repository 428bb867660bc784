import { describe, expect, it } from 'vitest';
import { layRoads } from '../../src/terrain';
import { groundOf } from './grounds';

describe('laying roads', () => {
  const open = groundOf(Array.from({ length: 5 }, () => '.......'));

  it('branches from the road already laid', () => {
    expect(layRoads(open, 7, [12, 24], () => 0)).toEqual([
      [7, 15, 23, 24],
      [24, 18, 12],
    ]);
  });

  it('goes round the squares that it is reluctant to enter', () => {
    expect(layRoads(open, 14, [19], () => 0).flat()).toContain(17);
    expect(layRoads(open, 14, [19], (square) => (square === 17 ? 99 : 0)).flat()).not.toContain(17);
  });

  it('crosses a river at one ford', () => {
    const river = [3, 10, 17, 24, 31];
    const roads = layRoads({ ...open, rivers: [river] }, 14, [12, 26], () => 0);
    expect(roads.flat().filter((square) => river.includes(square))).toHaveLength(1);
  });
});
