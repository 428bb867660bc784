import { widened } from '../../terrain';
import type { Survey } from './survey';
import { apart, fill, type Painter, type Pen, stroke } from '../tiles/pen';

const WASHES = [
  { terrain: 'forest', colour: '136 160 92', strength: 0.36 },
  { terrain: 'rough', colour: '186 140 88', strength: 0.32 },
] as const;

export function washPainter({ outlines, regions }: Survey): Painter {
  return ({ pen, view, scale }) => {
    for (const { terrain, colour, strength } of WASHES) {
      const outline = outlines.trace(regions[terrain], widened(view, 0.6), scale);
      stroke(pen, outline, `rgb(${colour} / 0.07)`, 0.16);
      fill(pen, outline, `rgb(${colour} / ${strength})`, 'evenodd');
      poolAtEdge(pen, outline, `rgb(${colour} / 0.08)`, [0.3, 0.05]);
    }
  };
}

/** Watercolour dries darker at its rim. Each width lays one more coat inside the outline. */
export function poolAtEdge(pen: Pen, outline: Path2D, colour: string, widths: number[]): void {
  apart(pen, () => {
    pen.clip(outline, 'evenodd');
    for (const width of widths) stroke(pen, outline, colour, width);
  });
}
