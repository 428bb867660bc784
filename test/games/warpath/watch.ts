import type { Question, Reply, Runner } from '../../../src/engine';
import type { Campaign, CampaignEvent } from '../../../src/games/warpath';

export type CampaignRunner = Runner<Campaign, CampaignEvent>;

/** Several times what the busiest day takes. */
const MOST_STEPS_IN_A_DAY = 2_000;

interface Watch {
  lastDay?: number;
  reply?: (question: Question) => Reply;
  afterStep?: () => void;
  afterDay?: () => void;
}

/** Plays to the end, or to the end of `lastDay`. A day that goes on and on is an error. */
export function playWatched(runner: CampaignRunner, watch: Watch = {}): void {
  const { state } = runner;
  const { lastDay = Infinity, reply = () => ({ by: 'app' }) } = watch;
  let steps = 0;
  while (!runner.finished) {
    const step = state.queue[0]?.step;
    if (step === 'dawn' && state.turn >= lastDay) return;
    if (++steps > MOST_STEPS_IN_A_DAY) throw new Error(`Day ${state.turn} stalls at ${step}.`);
    runner.advance();
    while (runner.question) runner.answer(reply(runner.question));
    watch.afterStep?.();
    if (step === 'victory') {
      steps = 0;
      watch.afterDay?.();
    }
  }
}
