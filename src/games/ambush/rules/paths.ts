import {
  crosses,
  type Feature,
  type Field,
  headingOf,
  legsOf,
  nearestOnSpine,
  onTable,
  sceneryOf,
  stepped,
  toward,
} from '../../../skirmish';
import { distance, type Point } from '../../../terrain';

// Rule book: Moving.
// Nobody walks through a building. He goes round by its corners.

/** In inches: how far from a wall a man walks or stops. Near enough for it to shelter him. */
const BERTH = 0.3;

const housesOn = sceneryOf('building');

function cornersOf(house: Feature): Point[] {
  const out = house.radius + BERTH;
  return legsOf(house).flatMap(([from, to]) => {
    const along = headingOf(from, to);
    return [-out, out].flatMap((aside) => [
      stepped(from, along, -out, aside),
      stepped(to, along, out, aside),
    ]);
  });
}

/** Whoever is inside already, as ambushers are, may come out but go no deeper. */
function bars(house: Feature, from: Point, to: Point): boolean {
  return (
    crosses(house, from, to) &&
    crosses(house, from, to, distance(from, nearestOnSpine(house, from)) - 0.001)
  );
}

/** A spot within a building stands for the nearest spot at its wall. */
function outside(house: Feature, spot: Point, from: Point): Point {
  const ridge = nearestOnSpine(house, spot);
  const depth = distance(ridge, spot);
  if (depth > house.radius) return spot;
  const [root, way] = depth < 0.01 ? [nearestOnSpine(house, from), from] : [ridge, spot];
  return stepped(root, headingOf(root, way), house.radius + BERTH);
}

/** The end of each leg of the shortest way to a spot. Empty if there is no way. */
export function pathTo(field: Field, from: Point, spot: Point): Point[] {
  const houses = housesOn(field);
  const isClear = (a: Point, b: Point): boolean => !houses.some((house) => bars(house, a, b));
  if (isClear(from, spot)) return [spot];

  const end = houses.reduce((at, house) => onTable(field, outside(house, at, from)), spot);
  const corners = houses.flatMap(cornersOf).map((corner) => onTable(field, corner));
  const unreached = new Set([end, ...corners.filter((corner) => distance(corner, from) > 0)]);
  const legsFrom = (start: Point, before: Point[], gone: number): Leg[] =>
    [...unreached].map((to) => {
      const inches = gone + distance(start, to);
      return { start, to, before, inches, atBest: inches + distance(to, end) };
    });
  const legs = legsFrom(from, [], 0).toSorted(worstFirst);
  for (let leg = legs.pop(); leg; leg = legs.pop()) {
    if (!unreached.has(leg.to) || !isClear(leg.start, leg.to)) continue;
    const path = [...leg.before, leg.to];
    if (leg.to === end) return path;
    unreached.delete(leg.to);
    legs.push(...legsFrom(leg.to, path, leg.inches));
    legs.sort(worstFirst);
  }
  return [];
}

interface Leg {
  start: Point;
  to: Point;
  before: Point[];
  inches: number;
  /** The length of the whole way, were the rest of it straight. */
  atBest: number;
}

function worstFirst(a: Leg, b: Leg): number {
  return b.atBest - a.atBest;
}

/** Where a man is after so many inches of a path. */
export function alongPath(from: Point, path: readonly Point[], inches: number): Point {
  let at = from;
  let left = inches;
  for (const corner of path) {
    const leg = distance(at, corner);
    if (left <= leg) return toward(at, corner, Math.max(0, left));
    left -= leg;
    at = corner;
  }
  return at;
}
