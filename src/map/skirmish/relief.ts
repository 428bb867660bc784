import type { Feature } from '../../skirmish';
import type { Point } from '../../terrain';
import { apart, disc, fill, pathThrough, ringThrough, stroke } from '../tiles/pen';
import { poolAtEdge } from '../country/washes';
import { alongSpine, offset, rimOf, type Station } from './rim';
import { type Drawing, edgeOf, ringOf, shadeOf, sown } from './strokes';

// The shape of the ground, and what runs over it.

/** A hachure is broad at the top of the fall and comes to a point at the foot. */
function addHachure(path: Path2D, top: Station, length: number, breadth: number): void {
  path.addPath(
    ringThrough([offset(top, 0, -breadth / 2), offset(top, length), offset(top, 0, breadth / 2)]),
  );
}

function narrowed(feature: Feature, share: number): Feature {
  return { ...feature, radius: feature.radius * share };
}

/** It falls away on both sides of its spine. */
export const slope: Drawing = (feature, chance) => {
  const rows = Math.min(6, Math.max(2, Math.round(feature.radius / 1.3)));
  const band = 0.82 / rows;
  const hachures = new Path2D();
  const terraces = Array.from({ length: rows + 1 }, (_, row) =>
    edgeOf(narrowed(feature, 1 - row * band), () => 0.5, Math.min(0.3, feature.radius * 0.06)),
  );
  terraces.slice(1).forEach((terrace, row) => {
    for (const top of terrace) {
      const length = feature.radius * band * (0.7 + 0.28 * chance());
      addHachure(
        hachures,
        top,
        length,
        (0.05 + 0.08 * shadeOf(top.way)) * (0.7 + (0.5 * row) / rows),
      );
    }
  });
  const rings = terraces.map(ringOf);
  return (pen) => {
    for (const ring of rings.slice(0, -1)) fill(pen, ring, `rgb(190 146 90 / ${0.5 / rows})`);
    for (const ring of rings.slice(-1)) fill(pen, ring, 'rgb(244 232 196 / 0.55)');
    fill(pen, hachures, 'rgb(104 72 40 / 0.62)');
  };
};

export const donga: Drawing = (feature, chance) => {
  const { radius } = feature;
  // The rains have bitten into its lip.
  const lip = edgeOf(feature, chance, Math.min(0.3, radius * 0.22)).map((top) => ({
    ...top,
    at: offset(top, Math.min(0.45, radius * 0.28) * (chance() ** 3 - 0.25)),
  }));
  const [gully, bed] = [ringOf(lip), ringOf(edgeOf(narrowed(feature, 0.3), chance, radius * 0.1))];
  const [hachures, pebbles] = [new Path2D(), new Path2D()];
  lip.forEach((top, n) => {
    const length = radius * (n % 2 ? 0.3 : 0.55) * (0.8 + 0.4 * chance());
    addHachure(hachures, top, -length, 0.2 - 0.1 * shadeOf(top.way));
  });
  for (const at of sown(narrowed(feature, 0.3), chance, 0.5, 0)) {
    pebbles.addPath(disc(at, 0.04 + 0.05 * chance()));
  }
  return (pen) => {
    stroke(pen, gully, 'rgb(200 150 96 / 0.25)', 0.6);
    fill(pen, gully, '#cfa674');
    poolAtEdge(pen, gully, 'rgb(104 68 40 / 0.14)', [radius, radius * 0.5]);
    fill(pen, bed, '#e3c896');
    fill(pen, pebbles, '#8a6a48');
    fill(pen, hachures, 'rgb(82 48 26 / 0.8)');
    stroke(pen, gully, '#4f301a', 0.06);
  };
};

/** Water-lining: each line's share of the way to midstream, and the water beyond. */
const LININGS = [
  { offshore: 0.62, line: '#a5c3c4', water: '#b9d5d2' },
  { offshore: 0.38, line: '#8fb3b6', water: '#b0cfce' },
  { offshore: 0.2, line: '#7aa0a6', water: '#a6c8ca' },
  { offshore: 0.08, line: '#6a929a', water: '#9dc2c6' },
];

export const river: Drawing = (feature, chance) => {
  const { radius } = feature;
  const water = ringOf(edgeOf(feature, chance, Math.min(0.2, radius * 0.08)));
  const [arrows, eddies] = [new Path2D(), new Path2D()];
  const size = Math.min(1.3, radius * 0.7);
  alongSpine(feature, 2 * size).forEach((station, n) => {
    const wave = (aside: number, height: number): Point[] =>
      Array.from({ length: 13 }, (_, step) =>
        offset(
          station,
          size * (step / 6 - 1),
          aside + (step < 9 ? height * Math.sin(step * 0.785) : 0),
        ),
      );
    if (n % 3 !== 1) {
      pathThrough(wave((chance() - 0.5) * radius * 1.1, 0.07), eddies);
      return;
    }
    pathThrough(wave(0, size * 0.1), arrows);
    const barb = (side: number): Point => offset(station, size * 0.6, side * size * 0.25);
    pathThrough([barb(-1), offset(station, size), barb(1)], arrows);
  });
  return (pen) => {
    stroke(pen, water, 'rgb(128 156 96 / 0.22)', 1.5);
    stroke(pen, water, '#e3d3a2', 0.55);
    fill(pen, water, '#c2dad5');
    for (const { offshore, line, water: colour } of LININGS) {
      poolAtEdge(pen, water, line, [2 * offshore * radius + 0.1]);
      poolAtEdge(pen, water, colour, [2 * offshore * radius]);
    }
    stroke(pen, eddies, 'rgb(250 252 244 / 0.8)', 0.07);
    stroke(pen, arrows, '#3d6670', 0.09);
    stroke(pen, water, '#41585c', 0.09);
  };
};

export const track: Drawing = (feature, chance) => {
  const way = ringOf(edgeOf(feature, chance, 0.07));
  const ruts = ringOf(rimOf(narrowed(feature, 0.38), 0.3));
  return (pen) => {
    stroke(pen, way, 'rgb(244 234 205 / 0.4)', 0.5);
    fill(pen, way, '#e2c58f');
    apart(pen, () => {
      pen.setLineDash([1.3, 0.4, 0.5, 0.6]);
      stroke(pen, ruts, 'rgb(150 108 60 / 0.45)', 0.07);
      pen.setLineDash([0.5, 0.25]);
      stroke(pen, way, '#7a5634', 0.055);
    });
  };
};
