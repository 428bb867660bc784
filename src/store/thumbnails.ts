import Queue from 'p-queue';
import { readThumbnail, writeThumbnail } from '../files/shelf';
import { loadScreen } from '../games/views';
import type { Print } from '../map/print';
import { letGo, paintWhole } from '../map/thumbnail';
import { readCampaign } from './campaigns';
import { notingDamage } from './library';

const WIDTH = 400;

/** One at a time, because each holds a whole campaign in memory, and perhaps a photograph. */
const easel = new Queue({ concurrency: 1 });

/** Campaigns on one map have the same print, and so share one painting. */
const painted = new WeakMap<Print, string>();

async function paint(print: Print): Promise<string> {
  const scale = WIDTH / Math.max(print.grid.width, print.grid.height);
  const canvas = await paintWhole(print, scale, await print.engraveSmall?.(scale));
  const picture = canvas.toDataURL('image/jpeg', 0.75);
  letGo(canvas);
  painted.set(print, picture);
  return picture;
}

async function makeThumbnail(id: string): Promise<string> {
  const { play } = await notingDamage(id, readCampaign(id));
  const print = (await loadScreen(play.game.id)).printOf(play.state);
  const picture = painted.get(print) ?? (await paint(print));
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
    return (await readThumbnail(id)) ?? makeThumbnail(id);
  };
  return (await readThumbnail(id)) ?? easel.add(inTurn, { priority: Number(isInView) });
}
