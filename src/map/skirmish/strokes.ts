import { extentOf, type Feature, type Field, nearestOnSpine } from '../../skirmish';
import { distance, type Point } from '../../terrain';
import { apart, fill, type Pen, ringThrough } from '../tiles/pen';
import { offset, rimOf, type Station } from './rim';

// What the drawings of scenery have in common. The pen works in inches.

export type Chance = () => number;

/** Does the pencil work once, and gives the inking, which is done again for every tile. */
export type Drawing = (
  feature: Feature,
  chance: Chance,
  climate: Field['climate'],
) => (pen: Pen) => void;

/** The true edge, as a hand would draw it: never more than `waver` inches out. */
export function edgeOf(feature: Feature, chance: Chance, waver: number): Station[] {
  const phase = chance() * 9;
  return rimOf(feature, Math.min(0.25, feature.radius / 3)).map((station) => {
    const { x, y } = station.at;
    const swell = Math.sin(x * 1.1 + y * 0.6 + phase) + Math.sin(y * 1.7 - x * 0.9 - phase);
    const fret = Math.sin(x * 3.7 + y * 2.9);
    return { ...station, at: offset(station, waver * (0.4 * swell + 0.2 * fret)) };
  });
}

export function ringOf(stations: readonly Station[]): Path2D {
  return ringThrough(stations.map(({ at }) => at));
}

/** Past this many, the marks on a piece are set wider apart. */
const MOST_SOWN = 6000;

/** Points about `step` apart all over a piece, `inset` from its edge, north first. */
export function sown(feature: Feature, chance: Chance, step: number, inset: number): Point[] {
  const { left, top, right, bottom } = extentOf(feature);
  const gap = Math.max(step, Math.sqrt(((right - left) * (bottom - top)) / MOST_SOWN));
  const points: Point[] = [];
  for (let y = top, row = 0; y < bottom; y += gap * 0.85, row++) {
    for (let x = left + (row % 2) * gap * 0.5; x < right; x += gap) {
      const at = { x: x + (chance() - 0.5) * gap * 0.6, y: y + (chance() - 0.5) * gap * 0.6 };
      if (distance(at, nearestOnSpine(feature, at)) <= feature.radius - inset) points.push(at);
    }
  }
  return points;
}

/** Adds blades of grass that spring from a point. */
export function addTuft(path: Path2D, { x, y }: Point, height: number, chance: Chance): void {
  for (const lean of [-1, -0.35, 0.3, 1]) {
    const tall = height * (1 - 0.35 * Math.abs(lean)) * (0.7 + 0.3 * chance());
    const foot = x + lean * height * 0.16;
    path.moveTo(foot, y);
    path.quadraticCurveTo(foot, y - tall * 0.6, x + lean * height * 0.5, y - tall);
  }
}

/** The light is from the north-west, as on the campaign map. */
export function castShadow(pen: Pen, path: Path2D, length: number): void {
  apart(pen, () => {
    pen.translate(length, length * 1.1);
    fill(pen, path, 'rgb(58 52 28 / 0.26)');
  });
}

/** From 0 for a face that looks into the light to 1 for one that looks away. */
export function shadeOf({ x, y }: Point): number {
  return 0.5 + (x + y) * 0.35;
}

export function oneOf(colours: readonly string[], chance: Chance): string {
  return colours[Math.floor(chance() * colours.length)] ?? '#000';
}
