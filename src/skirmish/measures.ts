import { memoize } from '../engine';
import { between, type Box, boxAround, clamp, distance, type Point, widened } from '../terrain';
import type { Feature } from './field';

/** In inches: far more than any rounding error. */
const SLACK = 0.001;

interface Body {
  at: Point;
}

/** The first of those who are equally near. */
export function nearest<Piece extends Body>(
  pieces: readonly Piece[],
  to: Point,
  within = Infinity,
): Piece | undefined {
  let best: Piece | undefined;
  let least = Infinity;
  for (const piece of pieces) {
    const apart = distance(piece.at, to);
    if (apart <= within && apart < least) {
      best = piece;
      least = apart;
    }
  }
  return best;
}

export function nearestFirst<Piece extends Body>(pieces: readonly Piece[], to: Point): Piece[] {
  return pieces.toSorted((a, b) => distance(a.at, to) - distance(b.at, to));
}

/** The point so many inches from one toward another, and never past it. */
export function toward(from: Point, to: Point, inches: number): Point {
  const apart = distance(from, to);
  return apart <= inches ? to : between(from, to, inches / apart);
}

/** A step of one inch from one point toward another. East, if they are the same. */
export function headingOf(from: Point, to: Point): Point {
  const apart = distance(from, to);
  return apart < 0.01 ? { x: 1, y: 0 } : { x: (to.x - from.x) / apart, y: (to.y - from.y) / apart };
}

/** So many inches along a heading, and so many to its right. */
export function stepped(from: Point, heading: Point, ahead: number, aside = 0): Point {
  return {
    x: from.x + heading.x * ahead - heading.y * aside,
    y: from.y + heading.y * ahead + heading.x * aside,
  };
}

function nearestOnLeg(point: Point, from: Point, to: Point): Point {
  const across = to.x - from.x;
  const down = to.y - from.y;
  const squared = across * across + down * down;
  if (squared === 0) return from;
  const share = ((point.x - from.x) * across + (point.y - from.y) * down) / squared;
  return between(from, to, clamp(share, 0, 1));
}

type Leg = [from: Point, to: Point];

const courseOf = memoize((spine: readonly Point[]) => ({
  box: boxAround(spine),
  legs: spine
    .slice(0, Math.max(1, spine.length - 1))
    .map((from, index): Leg => [from, spine[index + 1] ?? from]),
}));

export function legsOf({ spine }: Feature): readonly Leg[] {
  return courseOf(spine).legs;
}

/** A quick look, which spares measuring: most of a table is nowhere near a given line. */
function isFarFrom({ spine }: Feature, from: Point, to: Point, inches: number): boolean {
  const { left, top, right, bottom } = courseOf(spine).box;
  const room = inches + SLACK;
  return (
    Math.min(from.x, to.x) > right + room ||
    Math.max(from.x, to.x) < left - room ||
    Math.min(from.y, to.y) > bottom + room ||
    Math.max(from.y, to.y) < top - room
  );
}

export function nearestOnSpine(feature: Feature, point: Point): Point {
  let best = point;
  let least = Infinity;
  for (const leg of legsOf(feature)) {
    const at = nearestOnLeg(point, leg[0], leg[1]);
    const apart = distance(point, at);
    if (apart < least) {
      best = at;
      least = apart;
    }
  }
  return best;
}

/** From a point to the edge of a piece of scenery; 0 within it. */
export function rangeTo(feature: Feature, point: Point): number {
  return Math.max(0, distance(point, nearestOnSpine(feature, point)) - feature.radius);
}

/** Whether a point is on a piece of scenery, or within so many inches of it. */
export function isWithin(feature: Feature, point: Point, inches = 0): boolean {
  return (
    !isFarFrom(feature, point, point, feature.radius + inches) && rangeTo(feature, point) <= inches
  );
}

function sideOf(point: Point, from: Point, to: Point): number {
  return Math.sign((to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x));
}

function rangeToLeg(point: Point, from: Point, to: Point): number {
  return distance(point, nearestOnLeg(point, from, to));
}

function gapBetween([a, b]: Leg, c: Point, d: Point): number {
  if (sideOf(a, c, d) * sideOf(b, c, d) < 0 && sideOf(c, a, b) * sideOf(d, a, b) < 0) return 0;
  return Math.min(
    rangeToLeg(a, c, d),
    rangeToLeg(b, c, d),
    rangeToLeg(c, a, b),
    rangeToLeg(d, a, b),
  );
}

/** Whether a straight line touches a piece of scenery, or comes so near its spine. */
export function crosses(
  feature: Feature,
  from: Point,
  to: Point,
  radius = feature.radius,
): boolean {
  return (
    !isFarFrom(feature, from, to, radius) &&
    legsOf(feature).some((leg) => gapBetween(leg, from, to) <= radius)
  );
}

/** The open ground between two pieces of scenery; 0 if they touch. */
export function roomBetween(one: Feature, other: Feature): number {
  const gaps = legsOf(one).flatMap((leg) => legsOf(other).map((its) => gapBetween(leg, ...its)));
  return Math.max(0, Math.min(...gaps) - one.radius - other.radius);
}

export function extentOf({ spine, radius }: Feature): Box {
  return widened(boxAround(spine), radius);
}
