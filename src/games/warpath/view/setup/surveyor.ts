import { messageOf } from '../../../../engine';
import { readSeed } from '../../../../files';
import { frontier, readPlan } from '../..';

// A worker, so that a large map never holds up typing, and can be dropped half made.
addEventListener('message', ({ data }: MessageEvent<{ seed: string; plan: string }>) => {
  try {
    postMessage({ scenario: frontier(readSeed(data.seed), readPlan(data.plan)) });
  } catch (error) {
    postMessage({ trouble: messageOf(error) });
  }
});
