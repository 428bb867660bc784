import {
  crosses,
  type Feature,
  type Field,
  onTable,
  sceneryOf,
  sightBetween,
  toward,
} from '../../../skirmish';
import { clamp, type Point } from '../../../terrain';

// Rule book: Moving.
// The flight runs east, from x = 0. The river runs down the far end of the table.

const hardPiecesOn = sceneryOf('donga', 'slope', 'rocks', 'marsh');
/** In inches: how far into the water a move from the bank takes anyone. */
const WADE = 0.5;

function riverOf({ scenery }: Field): Feature {
  const river = scenery.find(({ kind }) => kind === 'river');
  if (!river) throw new Error('The table has no river.');
  return river;
}

function midstream(field: Field, y: number): number {
  const { spine } = riverOf(field);
  const below = spine.findIndex((point) => point.y >= y);
  const [from, to] = [spine[below - 1], spine.at(below)];
  if (!from || !to) return to?.x ?? 0;
  return from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y);
}

export function nearBank(field: Field, y: number): number {
  return midstream(field, y) - riverOf(field).radius;
}

/** Negative once he is in the water. */
export function inchesToRiver(field: Field, { x, y }: Point): number {
  return nearBank(field, y) - x;
}

export function isInRiver(field: Field, at: Point): boolean {
  return inchesToRiver(field, at) < 0;
}

export function isAcross(field: Field, { x, y }: Point): boolean {
  return x >= midstream(field, y) + riverOf(field).radius;
}

/** Downstream, and no nearer either bank. An eddy at the table's edge holds what reaches it. */
export function carried(field: Field, { x, y }: Point, inches: number): Point {
  const below = Math.min(field.height, y + inches);
  return onTable(field, { x: x + midstream(field, below) - midstream(field, y), y: below });
}

/** As near the water as a Zulu goes. */
export function onBank(field: Field, { x, y }: Point): Point {
  const down = clamp(y, 0, field.height);
  return onTable(field, { x: Math.min(x, nearBank(field, down) - WADE), y: down });
}

/** Where a move ends: within its allowance, on the table, and at the water if it enters it. */
export function limited(field: Field, from: Point, wanted: Point, allowance: number): Point {
  const to = onTable(field, toward(from, wanted, allowance));
  if (isInRiver(field, from)) return to;
  return onTable(field, { x: Math.min(to.x, nearBank(field, to.y) + WADE), y: to.y });
}

export function hardGroundOn(field: Field, from: Point, to: Point): Feature | undefined {
  return hardPiecesOn(field).find((piece) => crosses(piece, from, to));
}

export function canSee(field: Field, from: Point, to: Point): boolean {
  return sightBetween(field, from, to).is !== 'blocked';
}
