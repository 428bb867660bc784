import { COLOURS } from '../../../map/country/territories';
import type { Point } from '../../../terrain';
import { project } from '..';
import outline from './outline.json';

/** Reads pairs such as `40.7,74`: degrees north, then degrees west. */
function line(pairs: string): Point[] {
  return pairs.split(' ').map(spot);
}

export function spot(pair: string): Point {
  const [north = 0, west = 0] = pair.split(',').map(Number);
  return project(north, -west);
}

/** Reads a line of outline.json: steps east and north, in hundredths of a degree. */
function traced(text: string): Point[] {
  const steps = text.split(' ').map(Number);
  let [lon, lat] = [0, 0];
  return Array.from({ length: steps.length / 2 }, (_, index) => {
    lon += steps[2 * index] ?? 0;
    lat += steps[2 * index + 1] ?? 0;
    return project(lat / 100, lon / 100);
  });
}

export const LAND = outline.land.map(traced);
/** With their islands, so to be filled even-odd. */
export const LAKES = outline.lakes.map(traced);
export const RIVERS = outline.rivers.map(traced);

/** Rivers that mattered in the war and that Natural Earth leaves out, sketched from town to town. */
export const SKETCHED_RIVERS = Object.values({
  richelieu: '44.95,73.33 45.31,73.25 45.45,73.28 45.75,73.15 46.07,73.12',
  chaudiere: '45.58,70.88 45.85,70.62 46.12,70.67 46.44,71.02 46.75,71.28',
  kennebec: '45.6,69.75 45.05,69.89 44.8,69.88 44.55,69.63 44.32,69.77 44.08,69.79 43.8,69.79',
  connecticut:
    '45.05,71.4 44.75,71.62 44.45,71.65 44.15,72.04 43.65,72.31 43.13,72.44 42.85,72.55 42.6,72.57 42.1,72.6 41.76,72.66 41.56,72.62 41.27,72.34',
  mohawk: '43.42,75.48 43.21,75.44 43.03,75.05 43,74.75 42.9,74.57 42.94,74.2 42.78,73.69',
  oswego: '43.23,76.1 43.21,76.28 43.33,76.42 43.48,76.52',
  delaware:
    '42.38,74.65 42.15,75.1 41.95,75.28 41.6,75.05 41.37,74.7 40.97,75.13 40.69,75.2 40.4,74.98 40.18,74.75 39.95,75.13 39.8,75.4',
  susquehanna:
    '42.7,74.92 42.45,75.06 42.33,75.31 41.96,75.6 42.1,75.91 42.1,76.26 41.95,76.52 41.75,76.4 41.54,75.95 41.33,75.8 41.05,76.23 40.87,76.79 40.5,76.98 40.26,76.89 40.03,76.5 39.54,76.07',
  james:
    '37.78,79.78 37.53,79.68 37.6,79.4 37.41,79.14 37.55,78.82 37.79,78.49 37.67,78.08 37.53,77.44 37.32,77.25 37.22,76.85',
  roanoke:
    '37.25,80.1 37.05,79.55 37.05,78.95 36.62,78.55 36.47,77.65 36.2,77.35 35.86,77.03 35.95,76.68',
  capeFear:
    '36.2,79.6 35.9,79.25 35.55,79 35.35,78.73 35.05,78.85 34.63,78.58 34.25,77.97 33.95,77.97',
  santee:
    '35.7,81.9 35.75,81.15 35.35,80.98 34.9,80.88 34.55,80.87 34.24,80.65 33.75,80.6 33.45,80.2 33.48,79.9 33.14,79.27',
}).map(line);

export const RANGES = Object.values({
  laurentians: '46.2,75.4 46.4,74.2 46.9,73 47.2,72.2',
  maine: '44.1,71.6 44.6,71 45.2,70.3 45.8,69.2',
  green: '42.9,72.98 43.6,72.85 44.6,72.7',
  adirondacks: '43.6,74.6 44,74.8 44.3,74 43.7,74.1',
  catskills: '42,74.5 42.1,74.3',
  alleghenies: '36.8,82.9 37.4,81.4 38.3,80.2 39.2,79.3 40.1,78.7 40.9,77.8',
  cumberland: '37.4,82.6 38.1,81.1 38.9,80.1',
  blueRidge: '34.9,83.4 35.6,82.5 36.3,81.5 36.9,80.4 37.8,79.3 38.7,78.4 39.6,77.6',
}).map(line);

export interface Area {
  id: string;
  name: string;
  wash: string;
  ink: string;
  /** Runs out to sea, and is cut off at the coast. */
  border: Point[];
  /** Where the name is lettered, a word to a line. */
  caption: Point;
}

// Canada reaches round to Oswego, and South Central up to York, because the chart counts them so.
const CANADA_MIDDLE = '43.6,77.4 43.15,76.9 43.25,76.25 43.9,75.7 44.6,74.9 45,74.2 45,73.33';
const CANADA_EAST = '45,73.33 45,71.5 45.3,71 45.9,70.3 46.7,70 47.3,69.2 47.6,69';
const EAST_MIDDLE =
  '45,73.33 44.1,73.33 43.6,73.25 42.75,73.27 42.05,73.49 41.2,73.52 41,73.65 41.2,72.3 41.15,71.7 40,71';
const MIDDLE_CENTRAL =
  '39.72,80.5 39.72,77.6 40.15,77.1 40.15,76.6 39.72,76.1 39.72,75.5 39.4,75.45 38.8,74.95 38,73';
const CENTRAL_SOUTH = '36.55,82.2 36.55,75';

function area(
  id: string,
  name: string,
  colour: 0 | 1 | 2 | 3 | 4,
  caption: string,
  border: Point[],
): Area {
  return { id, name, ...COLOURS[colour], caption: spot(caption), border };
}

function back(pairs: string): Point[] {
  return line(pairs).toReversed();
}

export const AREAS = [
  area('canada', 'Canada', 2, '45.45,76.1', [
    ...line(
      `${CANADA_MIDDLE} ${CANADA_EAST} 48,69 48,74 47.6,75 47.2,75.9 46.7,76.7 46.2,77.3 45.6,77.75 45,78 44.4,78.05 43.9,77.9`,
    ),
  ]),
  area('new-england', 'New England', 0, '45.3,68.55', [
    ...back(CANADA_EAST),
    ...line(`${EAST_MIDDLE} 41,68 44.6,66.9 45.15,67.15 45.65,67.75 47.05,67.8`),
  ]),
  area('middle-states', 'Middle States', 1, '41.55,78.95', [
    ...line(`${CANADA_MIDDLE} ${EAST_MIDDLE}`),
    ...back(MIDDLE_CENTRAL),
    ...line('42.3,80.5 42.85,79 43.5,79.1'),
  ]),
  area('south-central', 'South Central', 4, '38.75,80.75', [
    ...line(MIDDLE_CENTRAL),
    ...back(CENTRAL_SOUTH),
    ...line('37.4,82.5 38.4,82.55 38.9,82.1 39.35,81.4'),
  ]),
  area('deep-south', 'Deep South', 3, '35.45,77.85', [
    ...line(`${CENTRAL_SOUTH} 34,74 31,79 31,82.2 32.6,82.9 34.6,83.2 35.7,83`),
  ]),
];

/** Even-odd, over all the rings. */
export function isWithin(rings: readonly Point[][], { x, y }: Point): boolean {
  let isInside = false;
  for (const ring of rings) {
    ring.forEach((to, index) => {
      const from = ring.at(index - 1) ?? to;
      if (from.y > y === to.y > y) return;
      if (x < from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y)) isInside = !isInside;
    });
  }
  return isInside;
}

export function isDry(at: Point): boolean {
  return isWithin(LAND, at) && !isWithin(LAKES, at);
}
