import { Refusal } from '../../../../engine';
import { newPen, PAPER } from '../../../../map/tiles/pen';
import { loadPicture } from '../../../../map/tiles/picture';

/** A picture's pixels, four bytes to each. */
export interface Raster {
  width: number;
  height: number;
  data: ArrayLike<number>;
  /** Its pixels to one of the picture's, since a large scan is reduced. */
  share: number;
}

/** Where a point of the picture is in `data`. Undefined if it is off the picture. One fit asks for millions, so it takes no `Point`. */
export function byteAt(
  { width, height, share }: Raster,
  across: number,
  down: number,
): number | undefined {
  const x = Math.floor(across * share);
  const y = Math.floor(down * share);
  return x < 0 || y < 0 || x >= width || y >= height ? undefined : 4 * (y * width + x);
}

const LONGEST_SIDE = 2400;
let held: { id: string; raster: Raster } | undefined;

export async function rasterOf(id: string): Promise<Raster> {
  if (held?.id === id) return held.raster;
  const image = await loadPicture(id);
  if (!image) throw new Refusal('The picture could not be read.');
  const share = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const [width, height] = [Math.ceil(image.width * share), Math.ceil(image.height * share)];
  const pen = newPen(width, height);
  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, 0, 0, width, height);
  held = { id, raster: { width, height, share, data: pen.getImageData(0, 0, width, height).data } };
  return held.raster;
}
