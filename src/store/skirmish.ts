import { beginChild, ChildPlay } from '../engine/child';
import { SKIRMISH_GAME } from '../games/list';
import { attempt } from './library';
import { backToDice, intervene, isOnTabletop, runTo } from './pace';
import { loadChildGame } from './scene';
import { useTable } from './table';
import { acknowledgeUnseenResult } from './unseen-result';

/** Plays the open fight out as a game of its own. */
export function beginSkirmish(): void {
  void attempt('The skirmish was not set up.', async () => {
    const game = await loadChildGame(SKIRMISH_GAME);
    const { view, asked, sitting } = useTable.getState();
    const offer = view && asked && sitting?.screen.skirmishFor?.(view, asked.question);
    if (!offer) return;
    intervene('setting up a skirmish', (play) => beginChild(play, game, offer, offer.side));
    if (useTable.getState().asked === null) runTo('roll');
  });
}

export function abandonSkirmish(): void {
  intervene('leaving a skirmish', (play) => play.holdChild(undefined));
  if (isOnTabletop(useTable.getState())) backToDice();
}

export function carryResultBack(): void {
  const play = useTable.getState().scene?.play;
  if (!(play instanceof ChildPlay)) return;
  const { report } = play;
  if (!intervene('the result of a skirmish', (host) => host.answer(report))) return;
  acknowledgeUnseenResult();
  runTo('roll', { answersFirst: false });
}
