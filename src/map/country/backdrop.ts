import type { AsyncTilePainter, Backdrop, TilePainter } from '../../contracts/backdrop';
import type { Sheet } from '../layout/sheet';
import { periodFontLoaded } from '../tiles/pen';
import { picturePainter, sheetLoaded, smallPicturePainter } from '../tiles/picture';
import { countryPainter } from './country';
import { sketchCountry } from './sketch';

/** Past this many squares, drawing every tree would hold up the page. */
const MOST_PAINTED_IN_PAGE = 900;

export function countryBackdrop(sheet: Sheet): Backdrop {
  const { ground, picture } = sheet;
  const loadPainter = async (): Promise<TilePainter> => {
    await sheetLoaded(sheet);
    return countryPainter(sheet, picturePainter(sheet));
  };
  const backdrop = { grid: ground, scales: { comfortable: 36, closest: 158 }, loadPainter };
  const loadSmallPainter = async (scale: number): Promise<TilePainter> => {
    await periodFontLoaded();
    return countryPainter(sheet, await smallPicturePainter(sheet, scale), true);
  };
  if (picture || ground.width * ground.height <= MOST_PAINTED_IN_PAGE)
    return { ...backdrop, loadSmallPainter };
  return {
    ...backdrop,
    opensAt: sheet.sites[0],
    sketch: sketchCountry(sheet),
    // Where no worker can be had, the page does the work itself.
    loadWorkerPainter: async (signal): Promise<AsyncTilePainter | TilePainter> =>
      import('./tile-worker-client')
        .then(({ startTileWorker }) => startTileWorker(sheet, signal))
        .catch(loadPainter),
  };
}
