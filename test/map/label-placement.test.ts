import { describe, expect, it } from 'vitest';
import { Random } from '../../src/engine';
import { type Name, placeNames } from '../../src/map/layout/label-placement';
import { symbolSize } from '../../src/map/layout/sizes';
import { boxAbout, overlaps } from '../../src/terrain';

const SYMBOL = 30;

function nameAt(x: number, y: number, rank = 2): Name {
  return { x, y, rank, width: 80, height: 16 };
}

describe('placing names', () => {
  it('tries below, then above, then right, then left', () => {
    const blockers = [nameAt(0, 40), nameAt(0, -40), nameAt(80, 0)];
    const corners = [0, 1, 2, 3].map((count) => {
      const [box] = placeNames([nameAt(0, 0), ...blockers.slice(0, count)], SYMBOL);
      return [box?.left, box?.top];
    });
    expect(corners).toEqual([
      [-40, 16],
      [-40, -32],
      [17, -8],
      [-97, -8],
    ]);
  });

  it('moves out from under a counter, unless there is nowhere else', () => {
    const tops = [boxAbout({ x: 0, y: 30 }, 30, 24), boxAbout({ x: 0, y: 0 }, 300, 300)].map(
      (counter) => placeNames([nameAt(0, 0)], SYMBOL, [counter])[0]?.top,
    );
    expect(tops).toEqual([-32, 16]);
  });

  it('covers as little as it can, where every berth covers something', () => {
    const avoided = [boxAbout({ x: 0, y: 0 }, 300, 300), boxAbout({ x: 0, y: 30 }, 30, 24)];
    expect(placeNames([nameAt(0, 0)], SYMBOL, avoided)[0]?.top).toBe(-32);
  });

  it('drops the lowest ranks when there is no room for all', () => {
    const crowd = [3, 3, 2, 2, 1, 1].map((rank) => nameAt(0, 0, rank));
    expect(placeNames(crowd, SYMBOL).map(Boolean)).toEqual([false, false, true, true, true, true]);
  });

  it.each([16, 36, 47, 160])(
    'keeps names off symbols and each other at %i px a square',
    (scale) => {
      const random = Random.fromSeed('names');
      const names = Array.from({ length: 40 }, () =>
        nameAt(random.between(0, 19) * scale, random.between(0, 14) * scale, random.between(1, 3)),
      );
      const side = symbolSize(scale);
      const symbols = names.map((name) => boxAbout(name, side, side));
      const boxes = placeNames(names, side).filter((box) => box !== undefined);
      expect(boxes.length).toBeGreaterThan(scale > 16 ? 35 : 10);
      for (const box of boxes) {
        expect([...symbols, ...boxes].filter((other) => overlaps(other, box))).toEqual([box]);
      }
    },
  );
});
