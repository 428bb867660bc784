import type { Box, Point } from '../../terrain';

export type Pen = CanvasRenderingContext2D;

/** The part of the sheet being painted. The pen works in squares. */
interface Patch {
  pen: Pen;
  view: Box;
  /** Canvas pixels to a square. */
  scale: number;
}

/** Paints one subject. Neighbouring patches must agree to the pixel along their join. */
export type Painter = (patch: Patch) => void;

export const PAPER = '#f2e7c9';
export const INK = '#3f2f1e';
export const CARMINE = '#a5402f';

/** In a worker the canvas is an OffscreenCanvas, whose pen draws just the same. */
export function newPen(width: number, height: number): Pen {
  const canvas =
    typeof document === 'undefined'
      ? new OffscreenCanvas(width, height)
      : Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d') as Pen | null;
  if (!pen) throw new Error(`This browser cannot make a canvas of ${width} x ${height} pixels.`);
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  return pen;
}

export function pathThrough(points: readonly Point[], path = new Path2D()): Path2D {
  points.forEach(({ x, y }, index) => (index === 0 ? path.moveTo(x, y) : path.lineTo(x, y)));
  return path;
}

export function ringThrough(points: readonly Point[]): Path2D {
  const ring = pathThrough(points);
  ring.closePath();
  return ring;
}

export function boxPath({ left, top, right, bottom }: Box): Path2D {
  const path = new Path2D();
  path.rect(left, top, right - left, bottom - top);
  return path;
}

export function disc({ x, y }: Point, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

export function stroke(pen: Pen, path: Path2D, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(path);
}

export function fill(pen: Pen, path: Path2D, colour: string, rule?: CanvasFillRule): void {
  pen.fillStyle = colour;
  pen.fill(path, rule);
}

/** Draws with the pen saved, so that clips, dashes and turns go no further. */
export function apart(pen: Pen, draw: () => void): void {
  pen.save();
  draw();
  pen.restore();
}

interface Hand {
  /** In squares, as are `widest` and the point written at. */
  size: number;
  widest?: number;
  colour?: string;
  isItalic?: boolean;
  /** Between letters, as a share of the size. */
  spacing?: number;
  halo?: string;
  turn?: number;
}

/** Browsers round the metrics of tiny fonts, so text is set large and scaled down. */
const SET_AT = 100;

/** Writes centred on a point, smaller if it would be too wide. */
export function write(pen: Pen, text: string, at: Point, hand: Hand): void {
  apart(pen, () => {
    pen.font = periodFont(SET_AT, hand.isItalic);
    const gap = (hand.spacing ?? 0) * SET_AT;
    const pieces =
      gap > 0 ? Array.from(new Intl.Segmenter().segment(text), (s) => s.segment) : [text];
    const widths = pieces.map((piece) => pen.measureText(piece).width);
    const width = widths.reduce((sum, each) => sum + each + gap, -gap);
    const shrink = Math.min(hand.size / SET_AT, (hand.widest ?? Infinity) / width);
    pen.translate(at.x, at.y);
    pen.rotate(hand.turn ?? 0);
    pen.scale(shrink, shrink);
    pen.fillStyle = hand.colour ?? INK;
    const set = (method: 'strokeText' | 'fillText'): void => {
      let x = -width / 2;
      pieces.forEach((piece, index) => {
        pen[method](piece, x, SET_AT * 0.31);
        x += (widths[index] ?? 0) + gap;
      });
    };
    if (hand.halo) {
      pen.strokeStyle = hand.halo;
      pen.lineWidth = SET_AT * 0.26;
      set('strokeText');
    }
    // The face is fine, and a canvas thins it further. A hairline gives it back its weight.
    pen.strokeStyle = pen.fillStyle;
    pen.lineWidth = SET_AT * 0.014;
    set('strokeText');
    set('fillText');
  });
}

export const PERIOD_FACE = 'IM Fell English';

export function periodFont(pixels: number, isItalic = false): string {
  return `${isItalic ? 'italic ' : ''}${pixels}px "${PERIOD_FACE}", Georgia, serif`;
}

/** A canvas never redraws for a late font. If it cannot be had, the fallback face will do. */
export async function periodFontLoaded(): Promise<void> {
  await Promise.allSettled([false, true].map((it) => document.fonts.load(periodFont(16, it))));
}
