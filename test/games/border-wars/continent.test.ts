import { expect, test } from 'vitest';
import {
  continentSchema,
  faultsInContinent,
  generateContinent,
} from '../../../src/games/border-wars';
import { shortStrength } from '../../../src/games/border-wars/view/symbols';
import { depthInland, sidesOf, terrainAt } from '../../../src/terrain';
import { IS_LONG } from '../whole-games';

const SEEDS = IS_LONG ? 100 : 2;

function reach(start, next) {
  const reached = new Set([start]);
  for (const each of reached) for (const other of next(each)) reached.add(other);
  return reached.size;
}

function checkCountry({ ground, towns, roads }, id) {
  const own = towns.filter((town) => town.country === id);
  const townOf = (end) => towns.find((town) => town.id === end);
  const beyond = (town) =>
    roads.filter(({ ends }) => ends.includes(town.id)).flatMap(({ ends }) => ends.map(townOf));
  expect([6, 7, 8, 9]).toContain(own.length);
  expect(reach(own[0], (town) => beyond(town).filter((to) => own.includes(to)))).toBe(own.length);
  // As many roads as towns make a loop.
  const inner = roads.filter(({ ends }) => ends.every((end) => townOf(end).country === id));
  expect(inner.length).toBeGreaterThanOrEqual(own.length);
  expect(beyond(own.find((town) => town.isCapital)).every((to) => own.includes(to))).toBe(true);

  const land = own.flatMap((town) => town.land);
  const within = (square) => sidesOf(ground, square).filter((side) => land.includes(side));
  expect(reach(land[0], within)).toBe(land.length);
  expect(land.every((square) => depthInland(ground, square) > 0)).toBe(true);
  const fringe = new Set(land.flatMap((square) => sidesOf(ground, square)));
  const touching = towns.filter((town) => town.land.some((square) => fringe.has(square)));
  const countriesOf = (some) => new Set(some.map((town) => town.country));
  expect(countriesOf(own.flatMap(beyond))).toEqual(countriesOf(touching));
  expect(countriesOf(touching).size).toBeGreaterThan(1);
}

test.each([4, 5, 6, 7, 8])(
  'a continent of %i countries is fit to fight over',
  (count) => {
    for (let seed = 0; seed < SEEDS; seed++) {
      const continent = generateContinent(`${seed}`, count);
      const { ground, countries, towns, roads } = continent;
      expect(continentSchema.parse(continent)).toEqual(continent);
      expect([...faultsInContinent(continent)]).toEqual([]);
      expect(new Set(countries.map(({ colour }) => colour)).size).toBe(count);
      expect(new Set([...countries, ...towns].map(({ name }) => name)).size).toBe(
        count + towns.length,
      );
      const paved = roads.flatMap(({ squares }) => squares.slice(1, -1));
      expect(new Set(paved).size).toBe(paved.length);
      expect(paved.map((square) => terrainAt(ground, square))).not.toContain('lake');
      for (const { id } of countries) checkCountry(continent, id);
    }
  },
  60_000,
);

test('a seed always gives the same continent', () => {
  expect(generateContinent('a', 5)).toEqual(generateContinent('a', 5));
  expect(generateContinent('a', 5)).not.toEqual(generateContinent('b', 5));
});

test.each([3, 9, 4.5])('%d countries are refused', (count) => {
  expect(() => generateContinent('a', count)).toThrow('4 to 8 countries');
});

test.each([
  ['is used twice', ({ towns }) => (towns[1].id = towns[0].id)],
  ['no country "x"', ({ towns }) => (towns[0].country = 'x')],
  ['0 capitals', ({ towns }) => (towns.find((town) => town.isCapital).isCapital = false)],
  ['is given twice', ({ towns }) => towns[0].land.push(towns[1].square)],
  ['belongs to no town', ({ towns }) => towns[0].land.pop()],
  ['must join two towns', ({ roads }) => (roads[0].ends[0] = 'x')],
  ['does not run from', ({ roads }) => roads[0].squares.pop()],
  ['no road joins it', ({ roads }) => roads.splice(0)],
])('a damaged continent is told: %s', (message, damage) => {
  const continent = generateContinent('a', 4);
  damage(continent);
  expect([...faultsInContinent(continent)].map((fault) => fault.message).join()).toContain(message);
});

test.each([
  [999, '999'],
  [1000, '1k'],
  [1260, '1.3k'],
  [9990, '10k'],
  [12_400, '12k'],
  [999_500, '1m'],
])('a counter shows %i men as %s', (men, shown) => {
  expect(shortStrength(men)).toBe(shown);
});
