import italic from '@fontsource/im-fell-english/files/im-fell-english-latin-400-italic.woff2';
import normal from '@fontsource/im-fell-english/files/im-fell-english-latin-400-normal.woff2';
import { expose, transfer } from 'comlink';
import type { TilePainter } from '../../contracts/backdrop';
import type { Box } from '../../terrain';
import type { Sheet } from '../layout/sheet';
import { newPen, PERIOD_FACE } from '../tiles/pen';
import { countryPainter } from './country';
import { sketchCountry } from './sketch';

// A worker, which paints a large country while the page pans.

/** In pixels to a square. From farther off, the detailed map's lines are too fine to be seen. */
const LEAST_DETAILED = 6;

let painter: TilePainter | undefined;

/** A worker has none of the page's fonts. If they cannot be had, the fallback face will do. */
async function loadFonts(): Promise<void> {
  const { fonts } = self as unknown as { fonts: FontFaceSet };
  await Promise.allSettled(
    Object.entries({ normal, italic }).map(async ([style, address]) =>
      fonts.add(await new FontFace(PERIOD_FACE, `url(${address})`, { style }).load()),
    ),
  );
}

const tileWorker = {
  async loadPainter(sheet: Sheet): Promise<void> {
    // It throws where a worker cannot draw, while the page can still take the work back.
    newPen(1, 1);
    await loadFonts();
    const sketch = sketchCountry(sheet);
    let detailed: TilePainter | undefined;
    painter = (pixels, scale) =>
      (scale < LEAST_DETAILED ? sketch : (detailed ??= countryPainter(sheet)))(pixels, scale);
  },
  paint(pixels: Box, scale: number): ImageBitmap {
    const canvas = painter?.(pixels, scale);
    if (!(canvas instanceof OffscreenCanvas)) throw new Error('No sheet has been loaded.');
    const image = canvas.transferToImageBitmap();
    return transfer(image, [image]);
  },
};

export type TileWorker = typeof tileWorker;

expose(tileWorker);
