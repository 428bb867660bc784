import type { Backdrop, TilePainter } from '../../contracts/backdrop';
import { Refusal } from '../../engine';
import { paperBox } from '../../terrain';
import { newPen } from './pen';

/** Past these, some browsers give a blank canvas and no error. */
const LONGEST_SIDE = 16_384;
const MOST_PIXELS = 8192 * 8192;

/** Frees a canvas's pixels now. The garbage collector lets hundreds pile up first. */
export function letGo(canvas: HTMLCanvasElement): void {
  canvas.width = 0;
}

/** The whole sheet, margin and all, on one canvas. The page has a moment to itself before each strip. */
export async function paintWhole(
  backdrop: Backdrop,
  pixelsPerSquare: number,
  ready: TilePainter | undefined = backdrop.sketch,
  strips = 8,
): Promise<HTMLCanvasElement> {
  const paper = paperBox(backdrop.grid);
  const left = Math.ceil(paper.left * pixelsPerSquare);
  const top = Math.ceil(paper.top * pixelsPerSquare);
  const right = Math.floor(paper.right * pixelsPerSquare);
  const bottom = Math.floor(paper.bottom * pixelsPerSquare);
  const [width, height] = [right - left, bottom - top];
  if (Math.max(width, height) > LONGEST_SIDE || width * height > MOST_PIXELS) {
    throw new Refusal(`A picture of ${width} x ${height} pixels is more than a browser can draw.`);
  }
  const painter = ready ?? (await backdrop.loadPainter());
  const pen = newPen(width, height);
  const depth = Math.ceil(height / strips);
  for (let y = top; y < bottom; y += depth) {
    await new Promise((wake) => setTimeout(wake));
    const strip = { left, top: y, right, bottom: Math.min(bottom, y + depth) };
    const painted = painter(strip, pixelsPerSquare);
    pen.drawImage(painted, 0, y - top);
    letGo(painted);
  }
  return pen.canvas;
}
