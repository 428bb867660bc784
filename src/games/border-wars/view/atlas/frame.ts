import { CHEQUER, type Division, paintBorder, REFERENCES } from '../../../../map/country/border';
import { paintTitle } from '../../../../map/country/cartouche';
import { stepFrom } from '../../../../map/country/courses';
import { apart, type Painter, write } from '../../../../map/tiles/pen';
import { boxAbout, mapBox, type Point } from '../../../../terrain';
import type { Continent } from '../..';

/** A continent's squares are small, so its frame is drawn this much larger than they are. */
export const MARGIN_SCALE = 1.4;
const TITLE_SCALE = 1.6;
const FIRST_DEGREE = { north: 56, east: 2 };

/** The neat line, marked in degrees, and the title in the foot. */
export function framePainter({ name, ground }: Continent): Painter {
  const [width, height] = [ground.width / MARGIN_SCALE, ground.height / MARGIN_SCALE];
  const divisions = [
    ...graduate({ x: 0, y: 0 }, { x: 0, y: -1 }, width),
    ...graduate({ x: 0, y: height }, { x: 0, y: 1 }, width),
    ...graduate({ x: 0, y: 0 }, { x: -1, y: 0 }, height),
    ...graduate({ x: width, y: 0 }, { x: 1, y: 0 }, height),
  ];
  return ({ pen, view }) => {
    apart(pen, () => {
      pen.scale(MARGIN_SCALE, MARGIN_SCALE);
      paintBorder(pen, mapBox({ width, height }), divisions);
    });
    if (view.bottom < ground.height) return;
    apart(pen, () => {
      pen.translate(ground.width / 2, ground.height + 1.2 * MARGIN_SCALE);
      pen.scale(TITLE_SCALE, TITLE_SCALE);
      paintTitle(pen, { title: name, subtitle: 'with its countries, towns and post roads' });
      const reach = ground.width / TITLE_SCALE / 2;
      const hand = { size: 0.33, widest: reach - 5.9, isItalic: true };
      write(pen, 'Each road is one move', { x: -(reach + 5.7) / 2, y: 0 }, hand);
      write(pen, 'Hatched land is occupied', { x: (reach + 5.7) / 2, y: 0 }, hand);
    });
  };
}

function graduate(corner: Point, outward: Point, length: number): Division[] {
  const count = Math.round(length);
  const step = length / count;
  const along = { x: Math.abs(outward.y), y: Math.abs(outward.x) };
  return Array.from({ length: count }, (_, index) => {
    const edge = stepFrom(corner, along, (index + 0.5) * step);
    const degree = along.x ? FIRST_DEGREE.east + index / 2 : FIRST_DEGREE.north - index / 2;
    return {
      text: index % 2 === 0 ? `${degree}` : '',
      at: stepFrom(edge, outward, REFERENCES),
      bar: boxAbout(
        stepFrom(edge, outward, CHEQUER / 2),
        along.x ? step : CHEQUER,
        along.x ? CHEQUER : step,
      ),
      isDark: index % 2 === 0,
    };
  });
}
