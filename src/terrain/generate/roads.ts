import { distanceSquared, flanksOf, isDiagonal } from '../grid/grid';
import { depthInland, type Square } from '../grid/numbering';
import { type Ground, type Terrain, terrainAt } from '../ground/ground';
import { Routes, type StepCost } from '../ground/routes';
import type { Field } from './relief';
import { best } from './shapes';

/** The labour of cutting a square of road. */
const LABOUR: Record<Terrain, number> = { clear: 10, forest: 14, rough: 34, lake: Infinity };
const ON_ROAD = 6;
const FORD = 45;
const AWKWARD = 20;

/**
 * Joins every place to `start`, the nearest first. Each run begins at its junction with the roads
 * before it and is otherwise new. `reluctance` is extra labour, to keep roads out of some squares.
 */
export function layRoads(
  ground: Ground,
  start: Square,
  places: readonly Square[],
  reluctance: Field,
): Square[][] {
  const road = new Set([start]);
  const stepCost = labourOver(ground, road, reluctance);
  const waiting = new Map(places.map((place) => [place, start]));
  const gap = (place: Square): number =>
    distanceSquared(ground, place, waiting.get(place) ?? start);
  const runs: Square[][] = [];

  for (;;) {
    const place = best(waiting.keys(), (square) => -gap(square));
    if (place === undefined) return runs;
    const route = [
      place,
      ...new Routes(ground, stepCost).route(place, waiting.get(place) ?? start),
    ];
    const run = route.slice(0, route.findIndex((square) => road.has(square)) + 1).reverse();
    if (run.length > 1) runs.push(run);
    for (const square of run) road.add(square);
    waiting.delete(place);
    for (const other of waiting.keys()) {
      if (distanceSquared(ground, other, place) < gap(other)) waiting.set(other, place);
    }
  }
}

function labourOver(ground: Ground, road: ReadonlySet<Square>, reluctance: Field): StepCost {
  const rivers = new Set(ground.rivers.flat());
  const isLake = (square: Square): boolean => terrainAt(ground, square) === 'lake';
  const cutting = (square: Square): number =>
    LABOUR[terrainAt(ground, square)] +
    reluctance(square) +
    (depthInland(ground, square) === 0 ? AWKWARD : 0);

  return (from, to) => {
    const isBuilt = road.has(from) && road.has(to);
    const labour = (road.has(to) ? ON_ROAD : cutting(to)) + (rivers.has(to) && !isBuilt ? FORD : 0);
    if (!isDiagonal(ground, from, to)) return labour;
    const flanks = flanksOf(ground, from, to);
    // Two roads may not cross at a corner, where there is no square for them to meet in.
    if (flanks.every(isLake) || (!isBuilt && flanks.every((flank) => road.has(flank)))) {
      return Infinity;
    }
    return Math.round(labour * 1.45) + (flanks.some(isLake) ? AWKWARD : 0);
  };
}
