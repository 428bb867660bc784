import type { Survey } from '../../../../map/country/survey';
import { poolAtEdge } from '../../../../map/country/washes';
import { apart, fill, type Painter, type Pen, stroke } from '../../../../map/tiles/pen';
import {
  between,
  type Box,
  boxAbout,
  boxAround,
  middleOf,
  overlaps,
  sidesOf,
  type Square,
  widened,
} from '../../../../terrain';
import type { Continent, Homeland, TownSite } from '../..';
import { toned } from './colours';

interface Tract {
  country: Homeland;
  box: Box;
  outline: Path2D;
}

/** Between the lines of the hatching, in squares along a row. */
const HATCH = 0.42;

/** Each country's tint and border, and the hatching of land that another holds. */
export function realmPainters(
  survey: Survey,
  { ground, countries, towns }: Continent,
  holders: Record<string, string>,
): Record<'tints' | 'borders', Painter> {
  const townAt = new Map(towns.flatMap((town) => town.land.map((square) => [square, town])));
  for (const [square, town] of [...townAt]) {
    for (const side of sidesOf(ground, square)) {
      const other = townAt.get(side);
      // Colour is run out under the sea, which is painted over it, so that it meets the shore.
      if (!other) townAt.set(side, town);
      if (!other || other.country === town.country) continue;
      const post = between(middleOf(ground, square), middleOf(ground, side), 0.5);
      survey.reserve(boxAbout(post, 0.5, 0.5));
    }
  }
  const tractsOf = (isOf: (town: TownSite, country: string) => boolean): Tract[] =>
    countries.flatMap((country) => {
      const squares = new Set<Square>();
      for (const [square, town] of townAt) if (isOf(town, country.id)) squares.add(square);
      if (squares.size === 0) return [];
      const box = widened(boxAround([...squares].map((square) => middleOf(ground, square))), 1.2);
      return [{ country, box, outline: survey.outlines.trace((at) => squares.has(at), box) }];
    });
  const owned = tractsOf((town, country) => town.country === country);
  const occupied = tractsOf(
    (town, country) => holders[town.id] === country && town.country !== country,
  );
  const seen = (tracts: Tract[], view: Box): Tract[] =>
    tracts.filter(({ box }) => overlaps(box, view));

  return {
    tints: ({ pen, view }) => {
      for (const { country, outline } of seen(owned, view)) {
        fill(pen, outline, 'rgb(255 251 238 / 0.55)', 'evenodd');
        fill(pen, outline, toned(country.colour, 0.16, 1.3), 'evenodd');
        poolAtEdge(pen, outline, toned(country.colour, 0.11, 1.2), [1.1, 0.8, 0.56, 0.4, 0.3]);
      }
      for (const tract of seen(occupied, view)) hatch(pen, tract);
    },
    borders: ({ pen, view }) => {
      for (const { country, outline } of seen(owned, view)) {
        stroke(pen, outline, toned(country.colour, 0.9, 0.6), 0.05);
      }
    },
  };
}

function hatch(pen: Pen, { country, box, outline }: Tract): void {
  const lines = new Path2D();
  const depth = box.bottom - box.top;
  for (let x = box.left; x < box.right + depth; x += HATCH) {
    lines.moveTo(x, box.top);
    lines.lineTo(x - depth, box.bottom);
  }
  apart(pen, () => {
    pen.clip(outline, 'evenodd');
    stroke(pen, lines, toned(country.colour, 0.6), 0.1);
    stroke(pen, outline, toned(country.colour, 0.8), 0.14);
  });
}
