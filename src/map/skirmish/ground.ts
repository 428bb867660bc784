import { extentOf, type Field } from '../../skirmish';
import { type Box, overlaps, type Point, widened } from '../../terrain';
import { scatterFor } from '../country/survey';
import { boxPath, disc, fill, type Painter, ringThrough, stroke } from '../tiles/pen';
import { headed, offset } from './rim';
import { addTuft, type Chance, edgeOf, ringOf } from './strokes';

export const FOOT = 12;

export const GROUNDS = {
  woodland: { wash: '#dcdeb0', lush: '136 164 92', bare: '240 228 186', marks: '104 122 62' },
  veld: { wash: '#ebdcae', lush: '176 172 96', bare: '214 166 108', marks: '140 116 60' },
};

/** A square foot of open ground. Its washes run over into the next. */
interface Plot {
  box: Box;
  lush: Path2D;
  bare: Path2D;
  tufts: Path2D;
  grit: Path2D;
}

function blot(at: Point, radius: number, chance: Chance): Path2D {
  const phases = [2, 3, 5, 8, 13].map((beats) => ({ beats, phase: chance() * 7 }));
  return ringThrough(
    Array.from({ length: 72 }, (_, n) => {
      const angle = (n * Math.PI) / 36;
      const swell = phases.reduce(
        (sum, it) => sum + Math.sin(angle * it.beats + it.phase) / it.beats,
        0,
      );
      return offset({ at, way: headed(angle) }, radius * (1 + 0.33 * swell));
    }),
  );
}

function plotAt(left: number, top: number, key: number): Plot {
  const chance = scatterFor(key + left * 211 + top);
  const anywhere = (): Point => ({ x: left + FOOT * chance(), y: top + FOOT * chance() });
  const [tufts, grit] = [new Path2D(), new Path2D()];
  for (let n = 0; n < 11; n++) addTuft(tufts, anywhere(), 0.3 + 0.15 * chance(), chance);
  for (let n = 0; n < 40; n++) grit.addPath(disc(anywhere(), 0.03 + 0.03 * chance()));
  const box = { left, top, right: left + FOOT, bottom: top + FOOT };
  const wash = (): Path2D => blot(anywhere(), 2.5 + 3.5 * chance(), chance);
  return { box, lush: wash(), bare: wash(), tufts, grit };
}

/** Open ground, too faint to be taken for scenery, and a line at every foot. */
export function groundPainter({ width, height, climate, scenery }: Field): Painter {
  const { wash, lush, bare, marks } = GROUNDS[climate];
  const plots: Plot[] = [];
  for (let top = 0; top < height; top += FOOT) {
    for (let left = 0; left < width; left += FOOT) plots.push(plotAt(left, top, scenery.length));
  }
  const glades = scenery
    .filter(({ kind }) => kind === 'tree' || kind === 'bush')
    .map((feature) => ({ ...feature, radius: feature.radius + 1.3 }))
    .map((glade) => ({ box: extentOf(glade), path: ringOf(edgeOf(glade, () => 0, 0.5)) }));

  return ({ pen, view, scale }) => {
    fill(pen, boxPath(widened(view, 1)), wash);
    const near = plots.filter(({ box }) => overlaps(widened(box, 9), view));
    for (const plot of near)
      fill(pen, plot.bare, `rgb(${bare} / ${climate === 'veld' ? 0.11 : 0.3})`);
    for (const plot of near) fill(pen, plot.lush, `rgb(${lush} / 0.11)`);
    for (const { box, path } of glades) {
      if (overlaps(widened(box, 1), view)) fill(pen, path, `rgb(${lush} / 0.17)`);
    }
    for (const { box, tufts, grit } of near) {
      if (!overlaps(widened(box, 1), view)) continue;
      stroke(pen, tufts, `rgb(${marks} / 0.5)`, 0.04);
      fill(pen, grit, `rgb(${marks} / 0.35)`);
    }
    // On whole pixels, every line is as faint as every other.
    const snapped = (at: number): number => Math.round(at * scale) / scale;
    const hair = Math.ceil(scale / 30) / scale;
    pen.fillStyle = 'rgb(84 62 34 / 0.16)';
    for (let x = FOOT; x < width; x += FOOT) pen.fillRect(snapped(x), 0, hair, height);
    for (let y = FOOT; y < height; y += FOOT) pen.fillRect(0, snapped(y), width, hair);
  };
}
