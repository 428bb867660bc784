import * as z from 'zod/mini';
import { described, type Fault, id, LIMITS, name, square } from '../../../engine';
import {
  faultsInGround,
  faultsInSquare,
  groundSchema,
  neighboursOf,
  type Square,
  squaresOf,
  terrainAt,
} from '../../../terrain';

const countrySchema = z.object({
  id,
  name,
  adjective: name,
  colour: described('As "#rrggbb".', z.string().check(z.regex(/^#[0-9a-fA-F]{6}$/))),
});

const townSchema = z.object({
  id,
  name,
  square,
  country: described('The id of its lawful owner.', id),
  isCapital: z.boolean(),
  land: described('The squares that go with the town, its own among them.', z.array(square)),
});

const roadSchema = z.object({
  ends: described('The ids of two towns, a move apart.', z.tuple([id, id])),
  squares: described('From the first town to the second, both included.', z.array(square)),
});

export const continentSchema = z.object({
  name,
  ground: groundSchema,
  countries: z.array(countrySchema).check(z.minLength(2), z.maxLength(LIMITS.places)),
  towns: z.array(townSchema).check(z.maxLength(LIMITS.places)),
  roads: z.array(roadSchema),
});

export type Continent = z.infer<typeof continentSchema>;
export type Homeland = Continent['countries'][number];
export type TownSite = Continent['towns'][number];
export type Road = Continent['roads'][number];

export function neighboursAtFirst({ towns, roads }: Continent, country: string): string[] {
  const sides = roads.map(({ ends }) =>
    towns.filter(({ id }) => ends.includes(id)).map((town) => town.country),
  );
  return [...new Set(sides.filter((pair) => pair.includes(country)).flat())].filter(
    (other) => other !== country,
  );
}

/** Of a continent as a campaign begins, when every country still has its capital. */
export function* faultsInContinent(continent: Continent): Generator<Fault> {
  const { ground, countries, towns } = continent;
  yield* faultsInGround(ground, ['ground']);
  const ids = new Set<string>();
  for (const list of ['countries', 'towns'] as const) {
    for (const [index, { id }] of continent[list].entries()) {
      if (ids.has(id)) yield { path: [list, index, 'id'], message: `"${id}" is used twice` };
      ids.add(id);
    }
  }
  for (const [index, { square, country }] of towns.entries()) {
    yield* faultsInSquare(ground, square, ['towns', index, 'square']);
    if (!countries.some(({ id }) => id === country)) {
      yield { path: ['towns', index, 'country'], message: `there is no country "${country}"` };
    }
  }
  for (const [index, { id }] of countries.entries()) {
    const capitals = towns.filter((town) => town.country === id && town.isCapital).length;
    if (capitals !== 1) {
      yield { path: ['countries', index], message: `it has ${capitals} capitals, not one` };
    }
  }
  yield* faultsInLand(continent);
  yield* faultsInRoads(continent);
}

function* faultsInLand({ ground, towns }: Continent): Generator<Fault> {
  const owned = new Set<Square>();
  for (const [index, town] of towns.entries()) {
    const path = ['towns', index, 'land'];
    if (!town.land.includes(town.square)) yield { path, message: 'it leaves out the town itself' };
    for (const square of town.land) {
      yield* faultsInSquare(ground, square, path);
      if (owned.has(square)) yield { path, message: `square ${square} is given twice` };
      owned.add(square);
    }
  }
  const waste = squaresOf(ground).find((at) => !owned.has(at) && terrainAt(ground, at) !== 'lake');
  if (waste !== undefined) yield { path: ['towns'], message: `square ${waste} belongs to no town` };
}

function* faultsInRoads({ ground, towns, roads }: Continent): Generator<Fault> {
  for (const [index, { ends, squares }] of roads.entries()) {
    const [from, to] = ends.map((end) => towns.find(({ id }) => id === end));
    if (!from || !to || from === to) {
      yield { path: ['roads', index, 'ends'], message: 'it must join two towns of the continent' };
      continue;
    }
    const isWhole = squares
      .slice(1)
      .every((square, step) => neighboursOf(ground, square).includes(squares[step] ?? -1));
    if (!isWhole || squares[0] !== from.square || squares.at(-1) !== to.square) {
      const message = `it does not run from ${from.name} to ${to.name}`;
      yield { path: ['roads', index, 'squares'], message };
    }
  }
  const reached = new Set(towns.slice(0, 1).map(({ id }) => id));
  for (const town of reached) {
    for (const { ends } of roads) if (ends.includes(town)) reached.add(ends[0]).add(ends[1]);
  }
  const lost = towns.findIndex(({ id }) => !reached.has(id));
  if (lost >= 0) yield { path: ['towns', lost], message: 'no road joins it to the first town' };
}
