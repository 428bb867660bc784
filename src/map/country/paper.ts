import { type Framed, paperBox } from '../../terrain';
import { apart, boxPath, newPen, type Painter, stroke } from '../tiles/pen';
import { scatterFor } from './survey';

/** The same on every sheet, so they are made once. */
let textures: Record<'grain' | 'blotches', HTMLCanvasElement> | undefined;

/** Age and grain. They go on last, so that they show through the colours as they would on paper. */
export function paperPainter(grid: Framed): Painter {
  const { marginScale = 1 } = grid;
  const paper = paperBox(grid);
  const { grain, blotches } = (textures ??= {
    grain: speckled(192, 17),
    blotches: speckled(61, 15),
  });

  return ({ pen, view, scale }) => {
    const cover = (speckles: HTMLCanvasElement, size: number, turn: number): void => {
      const pattern = pen.createPattern(speckles, 'repeat');
      if (!pattern) return;
      pattern.setTransform(new DOMMatrix().rotate(turn).scale(size));
      pen.fillStyle = pattern;
      pen.fill(boxPath(view));
    };
    cover(blotches, 0.55 * marginScale, 31);
    cover(grain, 1 / scale, 0);
    apart(pen, () => {
      for (let width = 1.7; width > 0; width -= 0.15) {
        stroke(pen, boxPath(paper), 'rgb(140 96 40 / 0.02)', width * width * 0.5 * marginScale);
      }
    });
  };
}

function speckled(side: number, strength: number): HTMLCanvasElement {
  const pen = newPen(side, side);
  const chance = scatterFor(side);
  const image = pen.createImageData(side, side);
  for (let index = 0; index < image.data.length; index += 4) {
    const shade = chance() - chance();
    image.data.set(
      shade > 0 ? [120, 85, 40, shade * strength] : [255, 252, 240, -shade * strength * 2],
      index,
    );
  }
  pen.putImageData(image, 0, 0);
  return pen.canvas;
}
