import {
  boxAbout,
  distance,
  type Grid,
  overlaps,
  type Point,
  type Square,
  squareNearest,
  squaresUnder,
} from '../../terrain';
import {
  apart,
  disc,
  fill,
  INK,
  type Painter,
  PAPER,
  pathThrough,
  type Pen,
  stroke,
} from '../tiles/pen';
import { type Course, headingAt } from './courses';
import type { Survey } from './survey';

/** A road this near to a river's middle is in it. */
const TOUCH = 0.1;

interface Ford {
  at: Point;
  heading: Point;
}

export function roadPainter({ roads, rivers, sheet }: Survey): Painter {
  const ways = roads.map(({ box, points }) => ({ box, path: pathThrough(points) }));
  const water = waterBySquare(sheet.ground, rivers);
  const fords = roads.flatMap((road) => fordsOn(road, water));

  return ({ pen, view }) => {
    const seen = ways.filter(({ box }) => overlaps(box, view));
    // All the verges go down before any roadway, so that junctions run together.
    for (const { path } of seen) stroke(pen, path, 'rgb(244 234 205 / 0.5)', 0.2);
    for (const { path } of seen) stroke(pen, path, '#a97c4c', 0.085);
    apart(pen, () => {
      pen.lineCap = 'butt';
      pen.setLineDash([0.11, 0.045]);
      for (const { path } of seen) stroke(pen, path, '#573820', 0.098);
    });
    for (const { path } of seen) stroke(pen, path, '#e4b877', 0.056);
    for (const ford of fords) if (overlaps(boxAbout(ford.at, 1, 1), view)) paintFord(pen, ford);
  };
}

/** Gives the points of the rivers that may touch a point. */
function waterBySquare(grid: Grid, rivers: readonly Course[]): (near: Point) => Point[] {
  const water = new Map<Square, Point[]>();
  for (const point of rivers.flatMap(({ points }) => points)) {
    for (const square of squaresUnder(grid, boxAbout(point, 2 * TOUCH, 2 * TOUCH)))
      water.set(square, [...(water.get(square) ?? []), point]);
  }
  return (point) => water.get(squareNearest(grid, point)) ?? [];
}

/** Wherever the road, as drawn, comes closest to a river that it touches. */
function fordsOn(road: Course, waterNear: (point: Point) => Point[]): Ford[] {
  const gaps = road.points.map((point) =>
    Math.min(...waterNear(point).map((other) => distance(point, other))),
  );
  return road.points.flatMap((at, index) => {
    const gap = gaps[index] ?? Infinity;
    const nearby = gaps.slice(Math.max(0, index - 5), index + 6);
    if (gap > TOUCH || gap > Math.min(...nearby)) return [];
    return [{ at, heading: headingAt(road.points, index) }];
  });
}

/** Stepping stones in the shallows, between two flared strokes. */
function paintFord(pen: Pen, { at, heading }: Ford): void {
  apart(pen, () => {
    pen.transform(heading.x, heading.y, -heading.y, heading.x, at.x, at.y);
    fill(pen, new Path2D('M-.15 -.085h.3v.17h-.3z'), '#d3e3da');
    const flares = new Path2D('M-.21 -.15l.06 .06h.3l.06 -.06M-.21 .15l.06 -.06h.3l.06 .06');
    stroke(pen, flares, PAPER, 0.055);
    stroke(pen, flares, INK, 0.024);
    for (const x of [-0.09, 0, 0.09]) fill(pen, disc({ x, y: 0 }, 0.027), '#6b4526');
  });
}
