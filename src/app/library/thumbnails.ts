import Queue from 'p-queue';
import type { Backdrop } from '../../contracts/backdrop';
import { readThumbnail, writeThumbnail } from '../../files';
import { letGo, paintWhole } from '../../map/tiles/whole-map';
import { loadScreen } from '../../registry/screens';
import { notingDamage } from '../../store/library/library';
import { readCampaign } from '../../store/library/open-campaign';

const WIDTH = 400;
/** Each leaves its paths for the garbage collector, which adds up over a whole library. */
const STRIPS = 2;

/** One at a time, because each holds a whole campaign in memory, and perhaps a photograph. */
const queue = new Queue({ concurrency: 1 });

/** Campaigns on one map have the same backdrop, and so share one painting. */
const painted = new WeakMap<Backdrop, string>();

async function paint(backdrop: Backdrop): Promise<string> {
  const scale = WIDTH / Math.max(backdrop.grid.width, backdrop.grid.height);
  const canvas = await paintWhole(
    backdrop,
    scale,
    await backdrop.loadSmallPainter?.(scale),
    STRIPS,
  );
  const picture = canvas.toDataURL('image/jpeg', 0.75);
  letGo(canvas);
  painted.set(backdrop, picture);
  return picture;
}

async function makeThumbnail(id: string): Promise<string> {
  const { play } = await notingDamage(id, readCampaign(id));
  const backdrop = (await loadScreen(play.game.id)).backdropOf(play.state);
  const picture = painted.get(backdrop) ?? (await paint(backdrop));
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
  return (await readThumbnail(id)) ?? queue.add(inTurn, { priority: Number(isInView) });
}
