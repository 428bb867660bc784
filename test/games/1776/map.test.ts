import { expect, test } from 'vitest';
import { BOXES, GRID, project, SEA, SITES } from '../../../src/games/1776';
import { frameOf } from '../../../src/games/1776/view/chart';
import { AREAS, isDry, isWithin } from '../../../src/games/1776/view/geography';
import { placeTownNames } from '../../../src/games/1776/view/town-names';
import { boxAbout, middleOf, overlaps, squaresUnder } from '../../../src/terrain';

const TOWNS = {
  canada: 'montreal oswego trois-rivieres quebec',
  'new-england': 'norwich fort-western hartford springfield boston newport',
  'middle-states':
    'fort-stanwix wyoming owego albany ticonderoga unadilla new-york philadelphia easton constitution',
  'south-central': 'charlottesville lynchburg alexandria york norfolk petersburg richmond',
  'deep-south': 'ninety-six salisbury camden augusta hillsboro charleston savannah cross-creek',
};

const hasLand = (box) => squaresUnder(GRID, box).some((square) => isDry(middleOf(GRID, square)));

test.each(Object.entries(TOWNS))(
  'the towns of %s are within a square of land, and in no other area',
  (area, towns) => {
    for (const town of towns.split(' ')) {
      const at = project(SITES[town].lat, SITES[town].lon);
      expect(hasLand(boxAbout(at, 2, 2)), town).toBe(true);
      expect(
        AREAS.filter(({ border }) => isWithin([border], at)).map(({ id }) => id),
        town,
      ).toEqual([area]);
    }
  },
);

test('every town has its own square', () => {
  expect(new Set(Object.values(SITES).map(({ square }) => square)).size).toBe(35);
});

test('the boxes and the fleets lie apart, at sea', () => {
  const frames = [...Object.values(BOXES), SEA].map(({ square }) => frameOf(square));
  expect(frames.filter(hasLand)).toEqual([]);
  for (const frame of frames) expect(frames.filter((it) => overlaps(it, frame))).toEqual([frame]);
});

test.each([4, 4.7, 6, 10, 20])('every town is named at %d pixels a square', (scale) => {
  const names = Object.entries(SITES).map(([id, { lat, lon }]) => {
    const { x, y } = project(lat, lon);
    return { x: x * scale, y: y * scale, width: id.length * 6 + 4, height: 13, rank: 1 };
  });
  expect(placeTownNames(names, scale, [])).not.toContain(undefined);
});
