import { overlaps, squaresUnder, widened } from '../../terrain';
import { apart, fill, type Painter, type Pen, ringThrough, stroke } from '../tiles/pen';
import { type Course, headingAt, stepFrom } from './courses';
import type { Survey } from './survey';

export const SHORE = '#41585c';
const WATER = '#9dc2c6';

/** Water-lining, as on old maps: how far each line lies from the shore, and the water inside it. */
const RIPPLES = [
  { offshore: 0.58, line: '#aec8c6', water: '#c9ddd5' },
  { offshore: 0.39, line: '#9dbcbc', water: '#c0d8d2' },
  { offshore: 0.245, line: '#8cafb2', water: '#b6d2cf' },
  { offshore: 0.135, line: '#7aa0a6', water: '#aacacb' },
  { offshore: 0.055, line: '#6a929a', water: WATER },
];

export function waterPainter({ sheet, outlines, regions, rivers }: Survey): Painter {
  const channels = rivers.map((river) => ({ box: river.box, channel: channelOf(river) }));

  return ({ pen, view, scale }) => {
    const around = widened(view, 1);
    const hasLake = squaresUnder(sheet.ground, around).some(regions.lake);
    const lakes = hasLake ? outlines.trace(regions.lake, around, scale) : new Path2D();
    const seen = channels.filter(({ box }) => overlaps(box, view)).map(({ channel }) => channel);
    // Every bank is inked before any water is laid, which opens the mouths where waters meet.
    for (const bank of [lakes, ...seen]) stroke(pen, bank, 'rgb(130 175 180 / 0.2)', 0.15);
    stroke(pen, lakes, SHORE, 0.062);
    for (const channel of seen) stroke(pen, channel, SHORE, 0.03);
    for (const channel of seen) fill(pen, channel, WATER);
    if (hasLake) paintLakes(pen, lakes);
  };
}

export function paintLakes(pen: Pen, lakes: Path2D): void {
  apart(pen, () => {
    fill(pen, lakes, '#d0e1d8', 'evenodd');
    pen.clip(lakes, 'evenodd');
    for (const { offshore, line, water } of RIPPLES) {
      stroke(pen, lakes, line, 2 * offshore + 0.028);
      stroke(pen, lakes, water, 2 * offshore);
    }
  });
  // Clipping leaves a hair of the ripples' ink along the shore, which would bar each river's mouth.
  stroke(pen, lakes, WATER, 0.024);
}

/** Both banks, from a thread at the spring to full breadth some ten squares down. */
function channelOf({ points }: Course): Path2D {
  const bank = (side: number): Course['points'] =>
    points.map((point, index) => {
      const { x, y } = headingAt(points, index);
      const breadth =
        0.09 * (1 - Math.exp(-index / 55)) * (1 + 0.1 * Math.sin(index * 0.43 + side));
      return stepFrom(point, { x: -y, y: x }, side * breadth);
    });
  return ringThrough([...bank(1), ...bank(-1).reverse()]);
}
