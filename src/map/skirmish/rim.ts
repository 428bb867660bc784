import { type Feature, legsOf, nearestOnSpine } from '../../skirmish';
import { between, distance, type Point } from '../../terrain';

/** A point on a line, and a way from it one inch long. */
export interface Station {
  at: Point;
  way: Point;
}

export function headed(angle: number): Point {
  return { x: Math.cos(angle), y: Math.sin(angle) };
}

/** So far along a station's way, and so far to the right of it. */
export function offset({ at, way }: Station, along: number, aside = 0): Point {
  return { x: at.x + way.x * along - way.y * aside, y: at.y + way.y * along + way.x * aside };
}

function angleOf([from, to]: [Point, Point]): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** Stations about `step` apart down the spine, each facing on along it. */
export function alongSpine(feature: Feature, step: number): Station[] {
  return legsOf(feature).flatMap((leg) => {
    const count = Math.max(1, Math.round(distance(...leg) / step));
    const way = headed(angleOf(leg));
    return Array.from({ length: count }, (_, n) => ({
      at: between(...leg, (n + 0.5) / count),
      way,
    }));
  });
}

/** Stations about `step` apart, clockwise round the true edge of a piece, each facing outward. */
export function rimOf(feature: Feature, step: number): Station[] {
  const { radius } = feature;
  const out = legsOf(feature);
  const sides = [
    ...out.map((leg) => ({ leg, angle: angleOf(leg) - Math.PI / 2 })),
    ...out.toReversed().map((leg) => ({
      leg: [leg[1], leg[0]] as [Point, Point],
      angle: angleOf(leg) + Math.PI / 2,
    })),
  ];
  const rim: Station[] = [];
  const add = (from: Point, angle: number): void => {
    const way = headed(angle);
    rim.push({ at: offset({ at: from, way }, radius), way });
  };
  sides.forEach(({ leg, angle }, index) => {
    const paces = Math.round(distance(...leg) / step);
    for (let pace = 0; pace < paces; pace++) add(between(...leg, pace / paces), angle);
    const next = sides[(index + 1) % sides.length]?.angle ?? angle;
    const turn = (next - angle + 4 * Math.PI) % (2 * Math.PI);
    // More than a half turn is the inside of a bend, where the two sides cross instead.
    if (turn > Math.PI + 0.001) return;
    const arcs = Math.round((turn * radius) / step);
    for (let arc = 0; arc < arcs; arc++) add(leg[1], angle + (turn * arc) / arcs);
  });
  return rim.filter(({ at }) => distance(at, nearestOnSpine(feature, at)) > radius - 0.01);
}
