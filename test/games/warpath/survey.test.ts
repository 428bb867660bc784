import { describe, expect, it } from 'vitest';
import { Refusal } from '../../../src/engine';
import {
  type Country,
  type CountryPlan,
  DEFAULT_PLAN,
  surveyCountry,
} from '../../../src/games/warpath';
import {
  depthInland,
  distanceSquared,
  growPatch,
  neighboursOf,
  routesOver,
  sidesOf,
  terrainAt,
} from '../../../src/terrain';
import { IS_LONG } from '../whole-games';

const TROOPS = { clear: 3, forest: 2, rough: 1, diagonal: 1.5, river: 0.5 };
const countries = Array.from({ length: 60 }, (_, seed) => surveyCountry(`${seed}`, DEFAULT_PLAN));

function expectSoundPlaces({ ground, entry, villages, settlements, forts }: Country): void {
  const places = [...villages.map(({ square }) => square), ...settlements, ...forts];
  const rivers = new Set(ground.rivers.flat());
  expect(new Set(places).size).toBe(places.length);
  for (const place of places) {
    expect(terrainAt(ground, place)).toBe('clear');
    expect(rivers.has(place)).toBe(false);
    expect(depthInland(ground, place)).toBeGreaterThan(0);
    expect(neighboursOf(ground, place).filter((next) => places.includes(next))).toEqual([]);
    expect(routesOver(ground, TROOPS).cost(place, entry)).toBeLessThan(Infinity);
  }
}

function expectSoundTerritories({ ground, villages, settlements, forts }: Country): void {
  const held = [...villages.flatMap(({ land }) => land), ...settlements, ...forts];
  expect(new Set(held).size).toBe(held.length);
  for (const { square, land } of villages) {
    expect(land).toEqual(expect.arrayContaining(sidesOf(ground, square)));
    const joined = growPatch(ground, [square], 99, (next) => (land.includes(next) ? 0 : -Infinity));
    expect(joined).toHaveLength(land.length);
  }
}

function expectSoundRoads({ ground, entry, settlements, forts }: Country): void {
  expect(depthInland(ground, entry)).toBe(0);
  const road = new Set([entry]);
  for (const run of ground.roads) {
    expect(run.filter((square) => road.has(square))).toEqual([run[0]]);
    run.slice(1).forEach((square, index) => {
      expect(neighboursOf(ground, square)).toContain(run[index]);
      expect(terrainAt(ground, square)).not.toBe('lake');
      road.add(square);
    });
  }
  expect([...settlements, ...forts].filter((place) => !road.has(place))).toEqual([]);
}

describe('surveying a country', () => {
  it('gives the same country for the same seed, and another for another', () => {
    expect(surveyCountry('0', DEFAULT_PLAN)).toEqual(countries[0]);
    expect(countries[1]?.ground.terrain).not.toEqual(countries[0]?.ground.terrain);
  });

  it('sites places apart, on clear ground that can be reached', () => {
    countries.forEach(expectSoundPlaces);
  });

  it('gives each village about nine joined squares of its own', () => {
    countries.forEach(expectSoundTerritories);
    for (const { land } of countries.flatMap(({ villages }) => villages)) {
      expect(Math.abs(land.length - 9)).toBeLessThanOrEqual(1);
    }
  });

  it('joins the entry, forts and settlements by roads that are never laid twice', () => {
    countries.forEach(expectSoundRoads);
  });

  it('keeps the forts apart', () => {
    for (const { ground, forts } of countries) {
      expect(distanceSquared(ground, forts[0] ?? 0, forts[1] ?? 0)).toBeGreaterThanOrEqual(25);
    }
  });

  it('makes a frontier: raids are middling, and some marches cross a territory', () => {
    const raids = countries.flatMap(({ ground, villages, settlements }) =>
      villages.flatMap(({ square }) =>
        settlements.map((target) => Math.sqrt(distanceSquared(ground, square, target))),
      ),
    );
    const middling = raids.filter((distance) => distance >= 4 && distance < 10);
    expect(middling.length / raids.length).toBeGreaterThan(0.45);

    const trespasses = countries.flatMap(({ ground, villages, settlements, forts }) =>
      settlements.map((target) =>
        routesOver(ground, TROOPS)
          .route(forts[0] ?? 0, target)
          .some((square) => villages.some(({ land }) => land.includes(square))),
      ),
    );
    const share = trespasses.filter(Boolean).length / trespasses.length;
    expect(share).toBeGreaterThan(0.1);
    expect(share).toBeLessThan(0.6);
  });

  it.each<CountryPlan>([
    IS_LONG
      ? { width: 200, height: 200, villages: 150, settlements: 320, forts: 30 }
      : { width: 70, height: 70, villages: 20, settlements: 40, forts: 4 },
    { width: 200, height: 6, villages: 10, settlements: 20, forts: 3 },
    { width: 20, height: 15, villages: 8, settlements: 20, forts: 3 },
    { width: 9, height: 9, villages: 1, settlements: 2, forts: 0 },
  ])('fills a plan of $width x $height with $villages villages', (plan) => {
    const country = surveyCountry('plan', plan);
    expect(country.villages).toHaveLength(plan.villages);
    expect(country.settlements).toHaveLength(plan.settlements);
    expect(country.forts).toHaveLength(plan.forts);
    expectSoundPlaces(country);
    expectSoundTerritories(country);
    expectSoundRoads(country);
  });

  it.each<[Partial<CountryPlan>, RegExp]>([
    [{ villages: 60 }, /room for only \d+ of the 60 villages/],
    [{ settlements: 200 }, /room for only \d+ of the 202 settlements and forts/],
    [{ width: 201 }, /from 5 to 200 squares/],
    [{ height: 2 }, /from 5 to 200 squares/],
    [{ settlements: 600 }, /at most 500 places/],
    [{ forts: 1.5 }, /forts must be a whole number/],
    [{ width: NaN }, /width must be a whole number/],
  ])('refuses %o, and says why', (change, cause) => {
    const survey = (): Country => surveyCountry('a', { ...DEFAULT_PLAN, ...change });
    expect(survey).toThrow(Refusal);
    expect(survey).toThrow(cause);
  });
});
