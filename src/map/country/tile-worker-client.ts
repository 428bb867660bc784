import { wrap } from 'comlink';
import type { AsyncTilePainter } from '../../contracts/backdrop';
import { type Box, paperBox } from '../../terrain';
import { scaled } from '../layout/coordinates';
import type { Sheet } from '../layout/sheet';
import type { TileWorker } from './tile-worker';

function isWithin(inner: Box, { left, top, right, bottom }: Box): boolean {
  return inner.left >= left && inner.top >= top && inner.right <= right && inner.bottom <= bottom;
}

/** Has a worker load a sheet, and keeps it to paint tiles until the signal. */
export async function startTileWorker(
  sheet: Sheet,
  signal: AbortSignal,
): Promise<AsyncTilePainter> {
  const worker = new Worker(new URL('./tile-worker.ts', import.meta.url), { type: 'module' });
  if (signal.aborted) worker.terminate();
  signal.addEventListener('abort', () => worker.terminate());
  const tileWorker = wrap<TileWorker>(worker);
  await new Promise((resolve, reject) => {
    worker.addEventListener('error', reject);
    tileWorker.loadPainter(sheet).then(resolve, reject);
  });
  return async (pixels, scale) => {
    const image = await tileWorker.paint(pixels, scale);
    const canvas = document.createElement('canvas');
    canvas.width = image.width;
    canvas.height = image.height;
    // Nothing under an opaque tile need be drawn.
    const alpha = !isWithin(pixels, scaled(paperBox(sheet.ground), scale));
    canvas.getContext('bitmaprenderer', { alpha })?.transferFromImageBitmap(image);
    return canvas;
  };
}
