import { sumOf } from '../../../engine';
import { stepped } from '../../../skirmish';
import { distance, type Point } from '../../../terrain';
import type { Formation } from '../model/state';

// Rule book: Moving.

/** In inches, from one man to the next. */
const INTERVAL = 1.5;

export function abreastOf(formation: Formation, men: number): number {
  const side = Math.sqrt(men);
  return Math.min(men, Math.ceil(formation === 'line' ? side * 1.4 : side * 0.6));
}

/** Places for so many men about a middle: the front rank first, and each rank from its left. */
export function ranksAbout(middle: Point, heading: Point, men: number, abreast: number): Point[] {
  const rankOf = (index: number): number => Math.floor(index / abreast);
  const indices = Array.from({ length: men }, (_, index) => index);
  const depth = sumOf(indices, rankOf) / men;
  return indices.map((index) => {
    const inRank = Math.min(abreast, men - rankOf(index) * abreast);
    const aside = (index % abreast) - (inRank - 1) / 2;
    return stepped(middle, heading, (depth - rankOf(index)) * INTERVAL, aside * INTERVAL);
  });
}

/** The men in the order of `ranksAbout`, so that none need cross another's path. */
export function inRankOrder<Body extends { at: Point }>(
  men: readonly Body[],
  { x, y }: Point,
  abreast: number,
): Body[] {
  const ahead = ({ at }: Body): number => at.x * x + at.y * y;
  const aside = ({ at }: Body): number => at.y * x - at.x * y;
  const sorted = men.toSorted((a, b) => ahead(b) - ahead(a));
  return Array.from({ length: Math.ceil(men.length / abreast) }, (_, rank) =>
    sorted.slice(rank * abreast, (rank + 1) * abreast).toSorted((a, b) => aside(a) - aside(b)),
  ).flat();
}

const ORIGIN = { x: 0, y: 0 };
const STEPS = [-4, -3, -2, -1, 0, 1, 2, 3, 4];

/** A honeycomb of places an inch and a quarter apart, from the middle outward. */
export const HONEYCOMB: readonly Point[] = STEPS.flatMap((row) =>
  STEPS.map((column) => ({ x: 1.25 * (column + (row % 2) / 2), y: 1.1 * row })),
).toSorted((a, b) => distance(a, ORIGIN) - distance(b, ORIGIN));
