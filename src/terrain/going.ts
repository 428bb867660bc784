import { type Ground, isDiagonal, type Square, squareAt, terrainAt, xOf, yOf } from './ground';
import { Routes, type StepCost } from './routes';

/** A day's march, in points. It divides evenly by every likely speed and number of impulses. */
export const DAY = 5040;

/** How one kind of traveller gets on. */
export interface Going {
  /** Squares a day. */
  clear: number;
  forest: number;
  rough: number;
  /** A diagonal step, against a straight one. */
  diagonal: number;
  /** Days lost in taking to a river away from a ford. */
  river: number;
}

const routesByGround = new WeakMap<Ground, Map<string, Routes>>();

export function routesOver(ground: Ground, going: Going): Routes {
  const known = routesByGround.get(ground) ?? new Map<string, Routes>();
  routesByGround.set(ground, known);
  const key = [going.clear, going.forest, going.rough, going.diagonal, going.river].join();
  const routes = known.get(key) ?? new Routes(ground, stepCostOver(ground, going));
  known.set(key, routes);
  return routes;
}

function stepCostOver(ground: Ground, going: Going): StepCost {
  const roads = new Set(ground.roads.flat());
  const rivers = new Set(ground.rivers.flat());
  const entering = Array.from({ length: ground.width * ground.height }, (_, square) => {
    const terrain = terrainAt(ground, square);
    if (terrain === 'lake') return Infinity;
    return DAY / going[roads.has(square) ? 'clear' : terrain];
  });
  const isLake = (square: Square): boolean => entering[square] === Infinity;
  const isBetweenLakes = (from: Square, to: Square): boolean =>
    isLake(squareAt(ground, xOf(ground, from), yOf(ground, to))) &&
    isLake(squareAt(ground, xOf(ground, to), yOf(ground, from)));

  return (from, to) => {
    let cost = entering[to] ?? Infinity;
    if (isDiagonal(ground, from, to)) cost *= isBetweenLakes(from, to) ? Infinity : going.diagonal;
    if (rivers.has(to) && !rivers.has(from) && !roads.has(to)) cost += going.river * DAY;
    return Math.round(cost);
  };
}
