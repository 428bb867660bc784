import { useFocus } from '../../../store/interface/focus';
import { gameHooks } from '../../../store/play/game-hooks';
import { runTo } from '../../../store/play/pace';
import { mayPlay, useSession } from '../../../store/session/session';
import type { Ambush, AmbushCommand, AmbushEntry } from '..';

export const { useGameView: useAmbush, send } = gameHooks<Ambush, AmbushEntry, AmbushCommand>();

/** Whether play has stopped for the party's orders. */
export function useCommanding(): boolean {
  return useSession((session) => mayPlay(session) && session.asked?.question.id === 'orders');
}

/** For a command that sets something going. */
export function sendAndRun(order: AmbushCommand): boolean {
  const isObeyed = send(order);
  if (isObeyed) runTo('end', { answersFirst: false });
  return isObeyed;
}

/** Lets go of a single figure, so that the table takes the whole party's move again. */
export function putDown(): void {
  useFocus.setState({ selected: null, panel: 'dice' });
}
