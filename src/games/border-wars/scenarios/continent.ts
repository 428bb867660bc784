import { Random } from '../../../engine';
import {
  best,
  clamp,
  coverLandscape,
  distanceSquared,
  type Grid,
  type Ground,
  noiseField,
  type Square,
  squaresOf,
} from '../../../terrain';
import type { Continent, Road, TownSite } from '../model/continent';
import { raiseLand, waterLand } from './coast';
import { layHighways } from './highways';
import { nameContinent, nameCountries } from './names';
import { type District, partition } from './partition';

/** Each is dark enough to carry white figures, and none washes out to the colour of the sea. */
const COLOURS = [
  '#b3121f',
  '#1f55c4',
  '#1f7a34',
  '#c45500',
  '#5f38b0',
  '#857800',
  '#b82a9a',
  '#4a4a52',
];

/** By the number of countries. */
const GRIDS: Record<number, Grid> = {
  4: { width: 29, height: 21 },
  5: { width: 31, height: 23 },
  6: { width: 34, height: 25 },
  7: { width: 36, height: 26 },
  8: { width: 38, height: 28 },
};

const SQUARES_PER_TOWN = 13;
const FEWEST_TOWNS = 6;
const MOST_TOWNS = 9;
const SMALLEST_COUNTRY = 54;
const MOST_DRAFTS = 500;

export function generateContinent(seed: string, countries: number): Continent {
  const grid = GRIDS[countries];
  if (!grid) throw new RangeError(`A continent has 4 to 8 countries, not ${countries}.`);
  const random = Random.fromSeed(`continent:${seed}`);
  for (let attempt = 0; attempt < MOST_DRAFTS; attempt++) {
    const continent = tryContinent(grid, countries, random);
    if (continent) return continent;
  }
  throw new Error(`The seed "${seed}" makes no continent. Try another.`);
}

/** Undefined if this coast will not hold so many countries. */
function tryContinent(grid: Grid, count: number, random: Random): Continent | undefined {
  const realms = divide(grid, raiseLand(grid, random), count, random);
  if (!realms) return undefined;
  const names = nameCountries(count, random);
  const colours = random.draw(COLOURS);
  const countries = names.map(({ name, adjective }, index) => ({
    id: `country-${index + 1}`,
    name,
    adjective,
    colour: colours[index] ?? '',
  }));
  const towns = realms.flatMap((districts, realm) =>
    districts.map(({ seat, land }, index): TownSite => ({
      id: `town-${realm + 1}-${index + 1}`,
      name: names[realm]?.towns[index] ?? '',
      square: seat,
      country: countries[realm]?.id ?? '',
      isCapital: false,
      land: land.toSorted((a, b) => a - b),
    })),
  );
  const dry = towns.flatMap(({ land }) => land);
  const landscape = waterLand(grid, dry, random);
  const sites = towns.map(({ square }) => square);
  const terrain = coverLandscape(landscape, sites, sites, random, { forest: 'less' });
  const ground: Ground = { ...grid, terrain, roads: [], rivers: landscape.rivers };
  const roads = ground.rivers.length > 0 && layHighways(ground, towns);
  if (!roads) return undefined;
  ground.roads = roads.map(({ squares }) => [...squares]);
  for (const { id } of countries) {
    const capital = capitalOf(id, towns, roads);
    if (!capital) return undefined;
    capital.isCapital = true;
  }
  return { name: nameContinent(random), ground, countries, towns, roads };
}

/** Each country's districts, with room between their towns for symbols and names. */
function divide(
  grid: Grid,
  land: readonly Square[],
  count: number,
  random: Random,
): District[][] | undefined {
  const noise = noiseField(grid, random, 5);
  const roughness = squaresOf(grid).map(noise);
  const toil = (share: number) => (square: Square) => 1 + share * (roughness[square] ?? 0);
  const realms = partition(grid, land, count, toil(0.7), random);
  if (realms.some((realm) => realm.land.length < SMALLEST_COUNTRY)) return undefined;
  const divided = realms.map((realm) => {
    const towns = clamp(Math.floor(realm.land.length / SQUARES_PER_TOWN), FEWEST_TOWNS, MOST_TOWNS);
    return partition(grid, realm.land, towns, toil(0.2), random);
  });
  const seats = divided.flat().map(({ seat }) => seat);
  const isCrowded = seats.some((a) => seats.some((b) => a < b && distanceSquared(grid, a, b) < 5));
  return isCrowded ? undefined : divided;
}

/** A town well back from the border, and with more than one road if that can be had. */
function capitalOf(
  country: string,
  towns: readonly TownSite[],
  roads: readonly Road[],
): TownSite | undefined {
  const moves = new Map(towns.filter((town) => town.country !== country).map(({ id }) => [id, 0]));
  for (const [town, count] of moves) {
    for (const { ends } of roads.filter((road) => road.ends.includes(town))) {
      for (const end of ends) if (!moves.has(end)) moves.set(end, count + 1);
    }
  }
  const chosen = best(towns.keys(), (index) => {
    const id = towns[index]?.id ?? '';
    const depth = moves.get(id) ?? 0;
    const ways = roads.filter(({ ends }) => ends.includes(id)).length;
    return depth < 2 ? -Infinity : Math.min(depth, 3) + (ways > 1 ? 2 : 0) + ways / 10;
  });
  return towns[chosen ?? -1];
}
