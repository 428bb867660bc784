import { describe, expect, it } from 'vitest';
import { DEFAULT_PLAN, surveyCountry } from '../../src/games/warpath';
import { Survey } from '../../src/map/country/survey';
import { distance, middleOf, type Point, squaresOf, terrainAt } from '../../src/terrain';

const drafts = Array.from({ length: 20 }, (_, index) => {
  const seed = `${index}`;
  const { ground, entry, settlements, forts } = surveyCountry(seed, DEFAULT_PLAN);
  return new Survey({
    ground,
    seed,
    title: '',
    subtitle: '',
    territories: [],
    sites: [...settlements, ...forts],
    entry: { square: entry, label: '' },
    milesPerSquare: 5,
  });
});

function gapTo(points: Point[], point: Point): number {
  return Math.min(...points.map((other) => distance(other, point)));
}

describe('the drawing is true to the squares', () => {
  it('shows each square its own terrain at its middle', () => {
    for (const { sheet, outlines, regions } of drafts) {
      const misdrawn = squaresOf(sheet.ground).filter((square) => {
        const own = regions[terrainAt(sheet.ground, square)];
        return outlines.depth(own, middleOf(sheet.ground, square)) <= 0.5;
      });
      expect(misdrawn).toEqual([]);
    }
  });

  it('takes a road through the middle of every site on it', () => {
    for (const { sheet, roads } of drafts) {
      const points = roads.flatMap((road) => road.points);
      for (const site of sheet.sites) {
        expect(gapTo(points, middleOf(sheet.ground, site))).toBeLessThan(0.01);
      }
    }
  });

  it('takes a river through every one of its squares', () => {
    for (const { sheet, rivers } of drafts) {
      const points = rivers.flatMap((river) => river.points);
      for (const square of sheet.ground.rivers.flat()) {
        expect(gapTo(points, middleOf(sheet.ground, square))).toBeLessThan(0.55);
      }
    }
  });
});
