import type { Run } from './runs';

/** Plays the runs numbered from one figure up to another. */
export type Hand = (from: number, to: number) => Promise<Run[]>;

export const MOST_RUNS = 100_000;
/** Small enough for progress to show, and for a cancel to be quick. */
const BATCH = 20;

/** Hands out batches to whoever is free, and gives the runs back in their own order. */
export async function shareWork(
  hands: readonly Hand[],
  runs: number,
  onProgress: (done: number) => void,
): Promise<Run[]> {
  const batches: Run[][] = [];
  let next = 0;
  let done = 0;
  const work = async (hand: Hand): Promise<void> => {
    while (next * BATCH < runs) {
      const index = next++;
      const batch = await hand(index * BATCH, Math.min(runs, (index + 1) * BATCH));
      batches[index] = batch;
      onProgress((done += batch.length));
    }
  };
  await Promise.all(hands.map(work));
  return batches.flat();
}
