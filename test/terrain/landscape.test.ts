import { describe, expect, it } from 'vitest';
import { Random } from '../../src/engine';
import { coverLandscape, depthInland, shapeLandscape, sidesOf } from '../../src/terrain';

const GRID = { width: 20, height: 15 };
const landscapes = Array.from({ length: 100 }, (_, seed) =>
  shapeLandscape(GRID, Random.fromSeed(`${seed}`)),
);

describe('a landscape', () => {
  it('has a little lake water, away from the edge', () => {
    for (const { lakes } of landscapes) {
      expect(lakes.size).toBeGreaterThanOrEqual(3);
      expect(lakes.size).toBeLessThanOrEqual(18);
      expect([...lakes].filter((square) => depthInland(GRID, square) === 0)).toEqual([]);
    }
  });

  it('has rivers that run side by side from high ground to other water or the edge', () => {
    for (const { rivers, lakes, elevation } of landscapes) {
      expect(rivers.length).toBeGreaterThanOrEqual(1);
      expect(rivers.length).toBeLessThanOrEqual(3);
      const water = new Set(lakes);
      for (const river of rivers) {
        const mouth = river.at(-1) ?? -1;
        expect(elevation(river[0] ?? -1)).toBeGreaterThan(0.7);
        expect(water.has(mouth) || depthInland(GRID, mouth) === 0).toBe(true);
        river.slice(0, -1).forEach((square, index) => {
          expect(sidesOf(GRID, square)).toContain(river[index + 1]);
          expect(water).not.toContain(square);
        });
        for (const square of river) water.add(square);
      }
    }
  });

  it('is covered 30% clear, 58% forest and 12% rough', () => {
    for (const land of landscapes) {
      const dry = coverLandscape(land, [], [], Random.fromSeed('a')).join('').replaceAll('~', '');
      const share = (letter: string): number => (dry.split(letter).length - 1) / dry.length;
      expect(share('.')).toBeCloseTo(0.3, 2);
      expect(share('f')).toBeCloseTo(0.58, 2);
      expect(share('^')).toBeCloseTo(0.12, 2);
    }
  });
});
