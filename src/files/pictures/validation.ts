import * as z from 'zod/mini';
import { inspect, Refusal, refuse } from '../../engine';
import { idOfPicture, inspectPicture } from './bytes';
import { bytesOfPicture, pictureNamedIn, type Pictures, picturesSchema } from './pictures';

/** The picture that `file` names, checked. A save in a backup has the backup as its `carrier`. */
export function picturesFor(file: unknown, carrier: unknown = file): Pictures {
  const id = pictureNamedIn(file);
  if (id === undefined) return {};
  const { pictures } = inspect(z.object({ pictures: picturesSchema }), carrier);
  const address = pictures?.[id];
  if (address === undefined) {
    return refuse({
      path: ['pictures'],
      message: `its map is the picture “${id}”, which the file lacks`,
    });
  }
  try {
    const bytes = bytesOfPicture(address);
    inspectPicture(bytes);
    // Or one file could change the map of every campaign that shares the id.
    if (idOfPicture(bytes) !== id)
      throw new Refusal('It is damaged, or is another picture than its id names.');
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`At pictures.${id}: ${error.message}`) : error;
  }
  return { [id]: address };
}
