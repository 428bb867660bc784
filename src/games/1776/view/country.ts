import { curveThrough } from '../../../map/country/courses';
import { type Feature, stampPainter } from '../../../map/country/scenery';
import { BROADLEAVES, HILLS, PINES } from '../../../map/country/stamps';
import { scatterFor } from '../../../map/country/survey';
import { poolAtEdge } from '../../../map/country/washes';
import { paintLakes, SHORE } from '../../../map/country/water';
import {
  apart,
  boxPath,
  fill,
  type Painter,
  pathThrough,
  ringThrough,
  stroke,
} from '../../../map/tiles/pen';
import {
  type Box,
  boxAbout,
  distance,
  mapBox,
  overlaps,
  type Point,
  widened,
} from '../../../terrain';
import { GRID, project, SITES } from '..';
import { AREAS, isDry, isWithin, LAKES, LAND, RANGES, RIVERS, SKETCHED_RIVERS } from './geography';

/** The campaign map's squares are much larger than these. This paints as if `by` of ours were one. */
export function enlarged(by: number, paint: Painter): Painter {
  return ({ pen, view, scale }) =>
    apart(pen, () => {
      pen.scale(by, by);
      paint({ pen, view: shrunk(view, by), scale: scale * by });
    });
}

export function shrunk({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left / by, top: top / by, right: right / by, bottom: bottom / by };
}

const RIPPLE_SCALE = 5;
const STAMP_SCALE = 6.5;
const COURSES = [...RIVERS, ...SKETCHED_RIVERS.map(curveThrough)];

function joined(paths: Path2D[], by = 1): Path2D {
  const whole = new Path2D();
  for (const path of paths) whole.addPath(path, new DOMMatrix().scale(1 / by));
  return whole;
}

export function areaPainter(): Painter {
  const areas = AREAS.map((area) => ({ ...area, ring: ringThrough(area.border) }));
  return ({ pen }) => {
    fill(pen, boxPath(mapBox(GRID)), 'rgb(136 160 92 / 0.2)');
    for (const { ring, wash } of areas) {
      fill(pen, ring, '#f9f3e0');
      fill(pen, ring, `rgb(${wash} / 0.17)`);
      poolAtEdge(pen, ring, `rgb(${wash} / 0.1)`, [4.4, 3.2, 2.2, 1.3]);
    }
    apart(pen, () => {
      // Dots, because dashes would fill each other's gaps where two areas share a border.
      pen.setLineDash([0.01, 0.7]);
      for (const { ring, ink } of areas) stroke(pen, ring, ink, 0.2);
    });
  };
}

/** Laid over the areas, which it cuts off at the coast. */
export function seaPainter(): Painter {
  const shores = [...LAND, ...LAKES].map(ringThrough);
  const coast = joined(shores);
  const water = joined([boxPath(widened(mapBox(GRID), 40)), ...shores], RIPPLE_SCALE);
  const rivers = joined(COURSES.map((course) => pathThrough(course)));
  const ripples = enlarged(RIPPLE_SCALE, ({ pen }) => paintLakes(pen, water));
  return (patch) => {
    const { pen } = patch;
    stroke(pen, rivers, 'rgb(130 175 180 / 0.35)', 0.7);
    stroke(pen, rivers, '#5b8792', 0.24);
    stroke(pen, coast, SHORE, 0.44);
    ripples(patch);
  };
}

/** Mountains along the ranges and woods in the back country, clear of towns and of `lettering`. */
export function reliefPainter(lettering: Box[]): Painter {
  const chance = scatterFor(1776);
  const towns = Object.values(SITES).map(({ lat, lon }) => project(lat, lon));
  const ridges = RANGES.flatMap(curveThrough);
  const banks = COURSES.flat();
  const borders = AREAS.map(({ border }) => border);
  const features: Feature[] = [];
  for (let row = 0; row < GRID.height / 2; row++) {
    for (let column = 0; column < GRID.width / 3; column++) {
      const at = {
        x: 3 * (column + (row % 2) / 2 + 0.6 * chance()),
        y: 2 * (row + 0.8 * chance()),
      };
      const [luck, pick] = [chance(), chance()];
      const height = 1 - gapTo(ridges, at) / 3.6;
      const grove =
        Math.sin(at.x * 0.31 + 2 * Math.sin(at.y * 0.13)) * Math.sin(at.y * 0.27 + at.x * 0.08);
      const isHill = height > 0;
      if (luck > (isHill ? 0.8 : 0.42 + 0.7 * grove)) continue;
      if (!isHill && luck > 0.75 * grove && isWithin(borders, at)) continue;
      const kind = isHill ? HILLS : at.y < 20 + 60 * chance() ? PINES : BROADLEAVES;
      const stamp =
        kind[Math.floor(kind.length * (isHill ? 0.15 + height * (0.4 + 0.4 * pick) : 0.5 * pick))];
      if (!stamp) continue;
      const middle = { x: at.x, y: at.y - (stamp.height * STAMP_SCALE) / 2 };
      const box = boxAbout(middle, stamp.width * STAMP_SCALE * 0.7, stamp.height * STAMP_SCALE);
      if (gapTo(towns, middle) < (isHill ? 3.5 : 6) || gapTo(banks, middle) < 1.3) continue;
      if (lettering.some((words) => overlaps(words, box))) continue;
      if (
        !isDry({ x: box.left, y: box.top }) ||
        !isDry({ x: box.right, y: box.bottom }) ||
        !isDry(at)
      )
        continue;
      features.push({ x: at.x / STAMP_SCALE, y: at.y / STAMP_SCALE, stamp });
    }
  }
  return enlarged(
    STAMP_SCALE,
    stampPainter((box) => features.filter((feature) => overlaps(box, boxAbout(feature, 0, 0)))),
  );
}

function gapTo(points: Point[], at: Point): number {
  return points.reduce((least, point) => Math.min(least, distance(point, at)), Infinity);
}
