import {
  distanceSquared,
  flanksOf,
  type Ground,
  isDiagonal,
  Routes,
  sidesOf,
  type Square,
  terrainAt,
} from '../../../terrain';
import type { Road, TownSite } from '../model/continent';

type Pair = [TownSite, TownSite];

const LABOUR = { clear: 10, forest: 11, rough: 15, lake: Infinity };
const BRIDGE = 6;
const MOST_CROSSINGS = 2;

/**
 * Roads between towns whose lands touch. None meets another outside a town, so each is one plain
 * move. Undefined if a country is left in pieces or without a loop, or a border without a road.
 */
export function layHighways(ground: Ground, towns: readonly TownSite[]): Road[] | undefined {
  const roads: Road[] = [];
  const paved = new Set<Square>();
  const rivers = new Set(ground.rivers.flat());
  const lay = (pair: Pair): boolean => {
    const squares = survey(ground, pair, paved, rivers);
    if (squares.length < 2) return false;
    for (const square of squares.slice(1, -1)) paved.add(square);
    roads.push({ ends: [pair[0].id, pair[1].id], squares });
    return true;
  };
  const isDirect = ([from, to]: Pair): boolean => {
    const gap = (a: TownSite, b: TownSite): number => distanceSquared(ground, a.square, b.square);
    return towns.every(
      (by) => by === from || by === to || gap(from, by) + gap(by, to) > 1.1 * gap(from, to),
    );
  };

  for (const pairs of neighbouringTowns(ground, towns)) {
    const [first] = pairs;
    if (first && first[0].country === first[1].country) {
      if (!joinCountry(pairs, lay, isDirect)) return undefined;
      continue;
    }
    const gates: TownSite[] = [];
    for (const pair of pairs) {
      const isSpare = gates.length < 2 * MOST_CROSSINGS && !pair.some((it) => gates.includes(it));
      if ((gates.length === 0 || (isSpare && isDirect(pair))) && lay(pair)) gates.push(...pair);
    }
    if (gates.length === 0) return undefined;
  }
  return roads;
}

/** The shortest roads that join every town, then the direct ones, until there are loops enough. */
function joinCountry(
  pairs: readonly Pair[],
  lay: (pair: Pair) => boolean,
  isDirect: (pair: Pair) => boolean,
): boolean {
  const towns = new Set(pairs.flat());
  const joined = new Set(pairs[0]?.slice(0, 1));
  const untried = new Set(pairs);
  while (joined.size < towns.size) {
    const pair = [...untried].find(([from, to]) => joined.has(from) !== joined.has(to));
    if (!pair) return false;
    untried.delete(pair);
    if (lay(pair)) joined.add(pair[0]).add(pair[1]);
  }
  let loops = 0;
  for (const pair of untried) {
    if (loops < towns.size / 2 - 1 && (loops === 0 || isDirect(pair)) && lay(pair)) loops++;
  }
  return loops > 0;
}

/** Towns whose lands touch, nearest first, in a list for each country and one for each border. */
function neighbouringTowns(ground: Ground, towns: readonly TownSite[]): Pair[][] {
  const townAt = new Map(towns.flatMap((town) => town.land.map((square) => [square, town])));
  const pairs = towns.flatMap((town, index) => {
    const fringe = town.land.flatMap((square) => sidesOf(ground, square));
    const touching = new Set(fringe.map((square) => townAt.get(square)));
    return towns
      .slice(index + 1)
      .filter((other) => touching.has(other))
      .map((other): Pair => [town, other]);
  });
  const length = ([from, to]: Pair): number => distanceSquared(ground, from.square, to.square);
  const lists = new Map<string, Pair[]>();
  for (const pair of pairs.sort((a, b) => length(a) - length(b))) {
    const key = [pair[0].country, pair[1].country].sort().join();
    lists.set(key, [...(lists.get(key) ?? []), pair]);
  }
  return [...lists.values()];
}

/** The easiest way over the two towns' own land, clear of every other road. */
function survey(
  ground: Ground,
  [start, end]: Pair,
  paved: ReadonlySet<Square>,
  rivers: ReadonlySet<Square>,
): Square[] {
  const open = new Set([...start.land, ...end.land].filter((square) => !paved.has(square)));
  const routes = new Routes(ground, (from, to) => {
    if (!open.has(from) || !open.has(to)) return Infinity;
    const labour = LABOUR[terrainAt(ground, to)] + (rivers.has(to) ? BRIDGE : 0);
    if (!isDiagonal(ground, from, to)) return labour;
    const flanks = flanksOf(ground, from, to);
    const seaward = flanks.filter((flank) => terrainAt(ground, flank) === 'lake').length;
    if (seaward === 2 || flanks.every((flank) => paved.has(flank))) return Infinity;
    return labour + 4 + 10 * seaward;
  });
  return [start.square, ...routes.route(start.square, end.square)];
}
