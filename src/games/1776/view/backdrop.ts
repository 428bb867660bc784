import type { Backdrop, TilePainter } from '../../../contracts/backdrop';
import { CHEQUER, type Division, paintBorder } from '../../../map/country/border';
import { paintScale, paintTitle } from '../../../map/country/cartouche';
import { paintRose } from '../../../map/country/compass';
import { paperPainter } from '../../../map/country/paper';
import {
  apart,
  INK,
  type Painter,
  pathThrough,
  periodFontLoaded,
  stroke,
  write,
} from '../../../map/tiles/pen';
import { tilePainter } from '../../../map/tiles/tile-painter';
import { mapBox, squareAt } from '../../../terrain';
import { GRID, project, TO_A_DEGREE } from '..';
import { LETTERED, paintCaptions } from './captions';
import { symbolSize } from './town-names';
import { FIGURES, paintChart, FRAMES } from './chart';
import { areaPainter, enlarged, reliefPainter, seaPainter, shrunk } from './country';

const MARGIN = 5;
const SHEET = { ...GRID, marginScale: MARGIN };
const MILES_TO_A_DEGREE = 69;
const PARALLELS = Array.from({ length: 16 }, (_, index) => 32 + index);
const MERIDIANS = Array.from({ length: 20 }, (_, index) => 64 + index);

export const COLONIES: Backdrop = {
  grid: SHEET,
  scales: { comfortable: 4.3, closest: 20, whole: 2.7 },
  symbolSize,
  reserved: FRAMES,
  opensAt: squareAt(GRID, 96, 72),
  loadPainter: async () =>
    Promise.allSettled([periodFontLoaded(), document.fonts.load(FIGURES)]).then(loadPainter),
};

function loadPainter(): TilePainter {
  const relief = reliefPainter(LETTERED);
  return tilePainter(
    SHEET,
    [areaPainter(), seaPainter(), paintGraticule, relief, paintCaptions, paintChart],
    [borderPainter(), paintCartouche, paperPainter(SHEET)],
    LETTERED,
  );
}

const paintGraticule: Painter = ({ pen }) => {
  const lines = [
    ...PARALLELS.filter((lat) => lat % 2 === 0).map((lat) => [
      project(lat, -90),
      project(lat, -60),
    ]),
    ...MERIDIANS.filter((lon) => lon % 2 === 0).map((lon) => [
      project(50, -lon),
      project(30, -lon),
    ]),
  ];
  for (const ends of lines) stroke(pen, pathThrough(ends), 'rgb(84 62 34 / 0.13)', 0.12);
};

/** Chequered by degrees, and numbered at every second one. */
function borderPainter(): Painter {
  const { width, height } = GRID;
  const thick = CHEQUER * MARGIN;
  const marks = [
    ...PARALLELS.flatMap((degree) => {
      const { y } = project(degree, 0);
      const [top, bottom] = [Math.max(0, y - TO_A_DEGREE.lat), y];
      return [-thick, width].map((left) => ({
        degree,
        at: { x: left < 0 ? -1.3 : width + 1.3, y },
        bar: { left, right: left + thick, top, bottom },
      }));
    }),
    ...MERIDIANS.flatMap((degree) => {
      const { x } = project(0, -degree);
      const [left, right] = [x, Math.min(width, x + TO_A_DEGREE.lon)];
      return [-thick, height].map((top) => ({
        degree,
        at: { x, y: top < 0 ? -1.5 : height + 1.1 },
        bar: { left, right, top, bottom: top + thick },
      }));
    }),
  ].filter(({ degree }) => degree % 2 === 0);
  const divisions = marks.map(({ at, bar }): Division => ({
    text: '',
    at,
    bar: shrunk(bar, MARGIN),
    isDark: true,
  }));
  const rules = enlarged(MARGIN, ({ pen }) =>
    paintBorder(pen, shrunk(mapBox(GRID), MARGIN), divisions),
  );
  return (patch) => {
    rules(patch);
    for (const { degree, at } of marks)
      write(patch.pen, `${degree}`, at, { size: 1.7, colour: INK });
  };
}

const paintCartouche: Painter = ({ pen }) => {
  const place = (x: number, y: number, size: number, draw: () => void): void =>
    apart(pen, () => {
      pen.transform(size, 0, 0, size, x, y);
      draw();
    });
  paintRose(pen, { x: 123, y: 46.5 }, 7);
  place(109, 151, 7.6, () =>
    paintTitle(pen, {
      title: 'The Seat of War',
      subtitle: 'in North America, from Quebec to Savannah, 1776',
    }),
  );
  place(GRID.width / 2, GRID.height + 6, (50 / MILES_TO_A_DEGREE) * TO_A_DEGREE.lat, () =>
    paintScale(pen, { x: 0, y: 0 }, 6, 50),
  );
};
