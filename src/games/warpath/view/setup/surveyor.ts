import { messageOf } from '../../../../engine/refusal';
import { readSeed } from '../../../../files/seeds';
import { frontier } from '../../scenarios/frontier';
import { readPlan } from '../../scenarios/plan';

// A worker, so that a large map never holds up typing, and can be dropped half made.
addEventListener('message', ({ data }: MessageEvent<{ seed: string; plan: string }>) => {
  try {
    postMessage({ scenario: frontier(readSeed(data.seed), readPlan(data.plan)) });
  } catch (error) {
    postMessage({ trouble: messageOf(error) });
  }
});
