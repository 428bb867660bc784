import type { Survey } from '../../../../map/country/survey';
import { type Painter, pathThrough, stroke } from '../../../../map/tiles/pen';
import { boxAbout, overlaps } from '../../../../terrain';

/** Verge, casing and roadway, in squares. */
const COATS = [
  { colour: 'rgb(248 240 216 / 0.45)', width: 0.32 },
  { colour: '#4d3119', width: 0.18 },
  { colour: '#fbe9b7', width: 0.095 },
];

/** Bolder than a campaign map's tracks: each is a move, and must show at a continent's scale. */
export function highwayPainter(survey: Survey): Painter {
  const highways = survey.roads.map(({ box, points }) => ({ box, path: pathThrough(points) }));
  for (const point of survey.roads.flatMap(({ points }) => points)) {
    survey.reserve(boxAbout(point, 0.26, 0.26));
  }
  return ({ pen, view, scale }) => {
    // Close to, a road stops growing before it is as wide as a town.
    const fineness = Math.min(1, Math.sqrt((36 * devicePixelRatio) / scale));
    const seen = highways.filter(({ box }) => overlaps(box, view));
    for (const { colour, width } of COATS) {
      for (const { path } of seen) stroke(pen, path, colour, width * fineness);
    }
  };
}
