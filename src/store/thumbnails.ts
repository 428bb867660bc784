import Queue from 'p-queue';
import { readThumbnail, writeThumbnail } from '../files/shelf';
import { loadScreen } from '../games/views';
import { letGo, paintWhole } from '../map/thumbnail';
import { readCampaign } from './campaigns';
import { notingDamage } from './library';

const WIDTH = 400;

/** One at a time, because each holds a whole campaign in memory, and perhaps a photograph. */
const easel = new Queue({ concurrency: 1 });

async function paint(id: string): Promise<string> {
  const { play } = await notingDamage(id, readCampaign(id));
  const print = (await loadScreen(play.game.id)).printOf(play.state);
  const scale = WIDTH / Math.max(print.grid.width, print.grid.height);
  const canvas = await paintWhole(print, scale, await print.engraveSmall?.(scale));
  const picture = canvas.toDataURL('image/jpeg', 0.75);
  letGo(canvas);
  // A picture that cannot be stored is only painted again next time.
  await writeThumbnail(id, picture).catch(() => undefined);
  return picture;
}

/** Painted when first wanted, those in view first, and then stored. */
export async function thumbnailOf(
  id: string,
  isInView: boolean,
  signal: AbortSignal,
): Promise<string> {
  // The queue is not given the signal, or it would start the next before this one had ended.
  const inTurn = async (): Promise<string> => {
    signal.throwIfAborted();
    return (await readThumbnail(id)) ?? paint(id);
  };
  return (await readThumbnail(id)) ?? easel.add(inTurn, { priority: Number(isInView) });
}
