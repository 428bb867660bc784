import { expect, it } from 'vitest';
import { fanOut } from '../../src/map/layout/fan';

const COUNTER = { width: 1.08, height: 0.81 };

it.each([1, 2, 3, 4, 7, 12])(
  'fans %i counters out so that none covers another, or a place',
  (count) => {
    for (const hasPlace of [false, true]) {
      const spots = [...fanOut(count, hasPlace), ...(hasPlace ? [{ x: 0, y: 0.02 }] : [])];
      const covered = spots.filter((a) =>
        spots.some(
          (b) =>
            a !== b && Math.abs(a.x - b.x) < COUNTER.width && Math.abs(a.y - b.y) < COUNTER.height,
        ),
      );
      expect(spots).toHaveLength(count + Number(hasPlace));
      expect(covered).toEqual([]);
    }
  },
);
