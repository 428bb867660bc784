import {
  type Box,
  boxAbout,
  columnLetters,
  distance,
  type Grid,
  mapBox,
  middleOf,
  overlaps,
  type Point,
  widened,
} from '../../terrain';
import type { Sheet } from '../layout/sheet';
import {
  apart,
  boxPath,
  fill,
  INK,
  type Painter,
  PAPER,
  type Pen,
  stroke,
  write,
} from '../tiles/pen';
import { outwardFrom, stepFrom } from './courses';

/** How far outside the map the chequered rule, the references and the outer rule lie. */
export const CHEQUER = 0.065;
export const REFERENCES = 0.26;
const OUTER_RULE = 0.5;
export const ENTRY_LABEL_WIDTH = 4.2;

export function gridPainter(grid: Grid): Painter {
  return ({ pen, view, scale }) => {
    // On whole pixels, every line is as faint as every other.
    const snapped = (at: number): number => Math.round(at * scale) / scale;
    const thickness = Math.max(1, Math.round(scale / 90)) / scale;
    pen.fillStyle = 'rgb(84 62 34 / 0.15)';
    for (
      let x = Math.max(1, Math.floor(view.left));
      x < Math.min(grid.width, view.right + 1);
      x++
    ) {
      pen.fillRect(snapped(x), 0, thickness, grid.height);
    }
    for (
      let y = Math.max(1, Math.floor(view.top));
      y < Math.min(grid.height, view.bottom + 1);
      y++
    ) {
      pen.fillRect(0, snapped(y), grid.width, thickness);
    }
  };
}

/** The neat line, the grid references, and the words where the road leaves the sheet. */
export function borderPainter({ ground, entry }: Sheet, isSmall = false): Painter {
  const map = mapBox(ground);
  const outward = entry && outwardFrom(ground, entry.square);
  const gate = entry && outward && stepFrom(middleOf(ground, entry.square), outward, 0.5);
  const divisions = [
    ...Array.from({ length: ground.width }, (_, x) =>
      [-1, 1].map((y) =>
        division(columnLetters(x), x, { x: x + 0.5, y: y < 0 ? 0 : ground.height }, { x: 0, y }),
      ),
    ),
    ...Array.from({ length: ground.height }, (_, y) =>
      [-1, 1].map((x) =>
        division(`${y + 1}`, y, { x: x < 0 ? 0 : ground.width, y: y + 0.5 }, { x, y: 0 }),
      ),
    ),
  ].flat();

  function division(text: string, index: number, edge: Point, way: Point): Division {
    const isGate = !!gate && distance(gate, edge) < 0.1;
    // The road runs through the middle of its own square's reference, which steps aside.
    const aside = stepFrom(edge, { x: Math.abs(way.y), y: Math.abs(way.x) }, isGate ? 0.29 : 0);
    const bar = boxAbout(
      stepFrom(edge, way, CHEQUER / 2),
      way.x ? CHEQUER : 1,
      way.x ? 1 : CHEQUER,
    );
    return { text, at: stepFrom(aside, way, REFERENCES), bar, isDark: index % 2 === 0 };
  }

  return ({ pen, view }) => {
    paintBorder(
      pen,
      map,
      // A thumbnail's references cannot be read, and lettering them is most of its memory.
      isSmall ? [] : divisions.filter(({ bar }) => overlaps(widened(bar, 0.6), view)),
    );
    if (!entry || !outward || !gate) return;
    write(pen, entry.label, stepFrom(gate, outward, 0.74), {
      size: 0.3,
      widest: ENTRY_LABEL_WIDTH,
      isItalic: true,
      turn: (outward.x * Math.PI) / 2,
    });
  };
}

export function paintBorder(pen: Pen, map: Box, divisions: readonly Division[]): void {
  apart(pen, () => {
    pen.lineJoin = 'miter';
    stroke(pen, boxPath(widened(map, REFERENCES)), 'rgb(214 176 96 / 0.2)', 0.44);
    for (const { text, at, bar, isDark } of divisions) {
      fill(pen, boxPath(bar), isDark ? '#6a5236' : PAPER);
      write(pen, text, at, { size: 0.28, widest: 0.36 });
    }
    stroke(pen, boxPath(map), INK, 0.02);
    stroke(pen, boxPath(widened(map, CHEQUER)), INK, 0.014);
    stroke(pen, boxPath(widened(map, OUTER_RULE - 0.055)), INK, 0.012);
    stroke(pen, boxPath(widened(map, OUTER_RULE)), INK, 0.045);
  });
}

export interface Division {
  text: string;
  at: Point;
  bar: Box;
  isDark: boolean;
}
